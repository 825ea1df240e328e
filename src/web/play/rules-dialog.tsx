import { useMemo, useState, type ReactElement } from 'react';
import { BASE, describeNumbers, type View } from '../../kernel/index.ts';
import { language, t } from '../app/language.ts';
import { ruleInWords } from '../app/worded-games.ts';
import type { Playable } from '../games/load.ts';
import type { Topic } from '../games/screen.ts';
import { catalogueOf } from '../rules/catalogue.ts';
import { RemixLink } from '../rules/remix-link.tsx';
import { RuleBook } from '../rules/rule-book.tsx';
import { RuleText, TopicText } from '../rules/rule-text.tsx';
import { Dialog, Row, TextField } from '../ui/index.ts';
import { useShelf } from '../workshop/shelf/shelf.ts';

interface RulesDialogProps extends Playable {
  view: View;
  /** One rule or topic to show. With any other id, it shows every rule of the game in play. */
  id: string;
  onClose: () => void;
}

function changedNumbers({ numbers }: Playable['definition'], view: View): Topic[] {
  const text = describeNumbers(numbers, view.numbers, language).map((line) => `${line}.`);
  return text.length > 0 ? [{ id: BASE, title: t('Numbers changed in this game'), text }] : [];
}

export function RulesDialog({ definition, screen, view, id, onClose }: RulesDialogProps): ReactElement {
  const [query, setQuery] = useState('');
  const inPlay = view.rules;
  const shelf = useShelf();
  const rules = useMemo(() => catalogueOf(definition, shelf), [definition, shelf]).map((each) => ({
    ...each,
    rule: ruleInWords(each.rule, inPlay[each.rule.id]?.options, view.mode),
  }));
  // An example that is not in play must not hide a topic with its id.
  const listed = rules.find(({ rule }) => rule.id === id && (!rule.data || id in inPlay));
  const rule = listed?.rule;
  const basics = [...changedNumbers(definition, view), ...screen.basics(view)];
  const topic = basics.find((each) => each.id === id);
  const one = rule ?? topic;
  return (
    <Dialog title={one?.title ?? t('Rules of this game')} wide={!one} onClose={onClose}>
      {rule && <RuleText rule={rule} values={inPlay[id]?.options} />}
      {listed && (rule?.data ?? rule?.remix) && (
        <Row>
          <RemixLink {...listed} />
        </Row>
      )}
      {!rule && topic && <TopicText topic={topic} />}
      {!one && (
        <>
          <TextField
            label={t('Search the rules')}
            hideLabel
            type="search"
            placeholder={t('Search the rules')}
            value={query}
            onChange={setQuery}
          />
          <RuleBook
            rules={rules.filter((each) => each.rule.id in inPlay)}
            basics={basics}
            inPlay={inPlay}
            query={query}
          />
        </>
      )}
    </Dialog>
  );
}
