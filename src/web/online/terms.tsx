import type { ReactElement } from 'react';
import { describeRule, inWords, equal, findMode, type OptionValues, type RuleInfo } from '../../kernel/index.ts';
import type { RoomView } from '../../protocol/index.ts';
import type { Playable } from '../games/load.ts';
import { RuleText } from '../rules/rule-text.tsx';
import { Stack, Tag } from '../ui/index.ts';
import styles from './online.module.css';
import { describeSeconds } from './durations.ts';
import { draftOfRoom } from './revision.ts';

/** All that a player is asked to agree to. */
export function Terms({ definition, screen: { Settings }, room }: Playable & { room: RoomView }): ReactElement {
  const mode = findMode(definition.modes, room.mode);
  const rules = definition.rules.filter(({ id }) => id in room.rules);
  const { turnSeconds } = room.pace;
  return (
    <Stack role="region" aria-label="What you will play">
      <p>
        <b>{mode.title}.</b> {mode.text}{' '}
        {turnSeconds
          ? `You have ${describeSeconds(turnSeconds)} for each decision, and then it is made for you.`
          : 'There is no turn timer.'}
      </p>
      <h3>
        House rules: {rules.length || 'none'} of {definition.rules.length}
      </h3>
      <div className={styles.rules}>
        {rules.map((rule) => (
          <details key={rule.id}>
            <summary>
              {rule.title} <Changes rule={rule} values={room.rules[rule.id] ?? {}} />
            </summary>
            <RuleText rule={describeRule(rule, room.rules[rule.id], room.mode)} values={room.rules[rule.id]} />
          </details>
        ))}
      </div>
      {Settings && (
        <fieldset disabled className={styles.settled}>
          <Settings definition={definition} draft={draftOfRoom(room)} onChange={() => undefined} />
        </fieldset>
      )}
    </Stack>
  );
}

/** The options that are not as usual, which nobody should have to open a rule to find. */
function Changes({ rule, values }: { rule: RuleInfo; values: OptionValues }): ReactElement[] {
  return Object.entries(rule.options).flatMap(([name, { label, default: usual }]) => {
    const value = values[name] ?? usual;
    return equal(value, usual) ? [] : [<Tag key={name}>{`${label}: ${inWords(value)}`}</Tag>];
  });
}
