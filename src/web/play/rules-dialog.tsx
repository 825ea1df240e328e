import { useState, type ReactElement } from 'react';
import { BASE, describeRule, english, type View } from '../../kernel/index.ts';
import type { Playable } from '../games/load.ts';
import type { Topic } from '../games/screen.ts';
import { RuleBook } from '../rules/rule-book.tsx';
import { RuleText, TopicText } from '../rules/rule-text.tsx';
import { Dialog, TextField } from '../ui/index.ts';

interface RulesDialogProps extends Playable {
  view: View;
  /** One rule or topic to show. With any other id, it shows every rule of the game in play. */
  id: string;
  onClose: () => void;
}

function changedNumbers({ numbers = {} }: Playable['definition'], view: View): Topic[] {
  const text = Object.entries(view.numbers ?? {}).map(
    ([name, value]) => `${english(numbers[name]?.title ?? name)}: ${value}.`,
  );
  return text.length > 0 ? [{ id: BASE, title: 'Numbers changed in this game', text }] : [];
}

export function RulesDialog({ definition, screen, view, id, onClose }: RulesDialogProps): ReactElement {
  const [query, setQuery] = useState('');
  const inPlay = view.rules;
  const rules = definition.rules.map((each) => describeRule(each, inPlay[each.id]?.options, view.mode));
  const rule = rules.find((each) => each.id === id);
  const basics = [...changedNumbers(definition, view), ...screen.basics(view)];
  const topic = basics.find((each) => each.id === id);
  const one = rule ?? topic;
  return (
    <Dialog title={one?.title ?? 'Rules of this game'} wide={!one} onClose={onClose}>
      {rule && <RuleText rule={rule} values={inPlay[id]?.options} />}
      {!rule && topic && <TopicText topic={topic} />}
      {!one && (
        <>
          <TextField
            label="Search the rules"
            hideLabel
            type="search"
            placeholder="Search the rules"
            value={query}
            onChange={setQuery}
          />
          <RuleBook rules={rules.filter((each) => each.id in inPlay)} basics={basics} inPlay={inPlay} query={query} />
        </>
      )}
    </Dialog>
  );
}
