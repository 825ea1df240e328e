import type { ReactElement } from 'react';
import { findMode } from '../../kernel/index.ts';
import type { Pace, RoomView } from '../../protocol/index.ts';
import { t } from '../app/language.ts';
import type { Playable } from '../games/load.ts';
import { RuleSetText } from '../rules/rule-set-text.tsx';
import { Stack } from '../ui/index.ts';
import styles from './online.module.css';
import { describeSeconds } from './durations.ts';
import { draftOfRoom } from './revision.ts';

function describePace({ turnSeconds, reserveSeconds }: Pace): string {
  if (!turnSeconds) return t('There is no turn timer.');
  const time = describeSeconds(turnSeconds);
  if (reserveSeconds === undefined)
    return t('You have {time} for each decision, and then it is made for you.', { time });
  return reserveSeconds === 0
    ? t('You have {time} for each turn, and then it is finished for you.', { time })
    : t(
        'You have {time} for each turn, and {reserve} in reserve for the whole game. Then the turn is finished for you.',
        { time, reserve: describeSeconds(reserveSeconds) },
      );
}

/** All that a player is asked to agree to. */
export function Terms({ definition, screen: { Settings }, room }: Playable & { room: RoomView }): ReactElement {
  const mode = findMode(definition.modes, room.mode);
  return (
    <Stack role="region" aria-label={t('What you will play')}>
      <p>
        <b>{mode.title}.</b> {mode.text} {describePace(room.pace)}
      </p>
      <RuleSetText game={definition} set={room} />
      {Settings && (
        <fieldset disabled className={styles.settled}>
          <Settings definition={definition} draft={draftOfRoom(room)} onChange={() => undefined} />
        </fieldset>
      )}
    </Stack>
  );
}
