import type { ReactElement } from 'react';
import { findMode } from '../../kernel/index.ts';
import type { RoomView } from '../../protocol/index.ts';
import { t } from '../app/language.ts';
import type { Playable } from '../games/load.ts';
import { RuleSetText } from '../rules/rule-set-text.tsx';
import { Stack } from '../ui/index.ts';
import styles from './online.module.css';
import { describeSeconds } from './durations.ts';
import { draftOfRoom } from './revision.ts';

/** All that a player is asked to agree to. */
export function Terms({ definition, screen: { Settings }, room }: Playable & { room: RoomView }): ReactElement {
  const mode = findMode(definition.modes, room.mode);
  const { turnSeconds } = room.pace;
  return (
    <Stack role="region" aria-label={t('What you will play')}>
      <p>
        <b>{mode.title}.</b> {mode.text}{' '}
        {turnSeconds
          ? t('You have {describeSeconds} for each decision, and then it is made for you.', {
              describeSeconds: describeSeconds(turnSeconds),
            })
          : t('There is no turn timer.')}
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
