import type { ReactElement } from 'react';
import { hostAwaySeconds } from '../../protocol/index.ts';
import { t } from '../app/language.ts';
import { Button } from '../ui/index.ts';
import type { InRoom } from './connection.ts';
import { describeSeconds } from './durations.ts';
import styles from './online.module.css';
import { useNow } from './use-now.ts';

const TICK_MS = 5000;

/** A player's request to take over as host, for those who must answer it and for whoever made it. */
export function ElectionNotice({ client, state: { me }, room: { election, members } }: InRoom): ReactElement | null {
  if (!election || !me) return null;
  const nameOf = (id: number): string => members.find((member) => member.id === id)?.name ?? '';
  const isAsked = election.waiting.includes(me.id);
  const answer = (agreed: boolean): void => client.tell({ type: 'elect', member: election.member, agreed });
  return (
    <div className={styles.strip}>
      <p role="status">
        {t('{name} asks to take over as host.', { name: nameOf(election.member) })}{' '}
        {!isAsked && t('Yet to agree: {names}.', { names: election.waiting.map(nameOf) })}
      </p>
      {isAsked && (
        <Button size="small" variant="primary" onClick={() => answer(true)}>
          {t('Agree')}
        </Button>
      )}
      {(isAsked || election.member === me.id) && (
        <Button size="small" onClick={() => answer(false)}>
          {isAsked ? t('Refuse') : t('Withdraw')}
        </Button>
      )}
    </div>
  );
}

/** What a player can do about a host who is away. */
export function Succession(inRoom: InRoom): ReactElement | null {
  const { client, state, room } = inRoom;
  const { me, skew = 0 } = state;
  const now = useNow(TICK_MS);
  const awaySince = room.members.find(({ id }) => id === room.host)?.awaySince;
  if (room.election) return <ElectionNotice {...inRoom} />;
  if (awaySince === undefined || typeof me?.seat !== 'number' || state.view?.outcome) return null;
  const seconds = hostAwaySeconds(room.pace);
  return (
    <>
      <small>
        {t('Once the host has been away for {time}, the other players can agree on a new one.', {
          time: describeSeconds(seconds),
        })}
      </small>
      {now - skew - awaySince >= seconds * 1000 && (
        <Button onClick={() => client.tell({ type: 'elect', member: me.id, agreed: true })}>
          {t('Take over as host')}
        </Button>
      )}
    </>
  );
}
