import { useState, type ReactElement } from 'react';
import type { View } from '../../kernel/index.ts';
import type { Playable } from '../games/load.ts';
import { RuleBook } from '../rules/rule-book.tsx';
import { RuleText, TopicText } from '../rules/rule-text.tsx';
import { Dialog, TextField } from '../ui/index.ts';

interface RulesDialogProps extends Playable {
  inPlay: View['rules'];
  /** One rule or topic to show. With any other id, it shows every rule of the game in play. */
  id: string;
  onClose: () => void;
}

export function RulesDialog({ definition, screen, inPlay, id, onClose }: RulesDialogProps): ReactElement {
  const [query, setQuery] = useState('');
  const rule = definition.rules.find((each) => each.id === id);
  const topic = screen.basics.find((each) => each.id === id);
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
          <RuleBook
            rules={definition.rules.filter((each) => each.id in inPlay)}
            basics={screen.basics}
            inPlay={inPlay}
            query={query}
          />
        </>
      )}
    </Dialog>
  );
}
