import { useState, type ReactElement } from 'react';
import type { MemberView } from '../../protocol/index.ts';
import { t } from '../app/language.ts';
import { Button, Confirm, IconButton, Row, Tag } from '../ui/index.ts';
import { isHost, type InRoom } from './connection.ts';
import styles from './online.module.css';

/** Who is watching. The host also sees those who have left, and can mute or remove any. */
export function Spectators(inRoom: InRoom): ReactElement | null {
  const { client, room } = inRoom;
  const [doomed, setDoomed] = useState<MemberView>();
  const spectators = room.members.filter(({ seat }) => seat === null);
  if (!isHost(inRoom)) {
    const names = spectators.filter(({ online }) => online).map(({ name }) => name);
    return names.length > 0 ? <small>{t('Watching: {names}', { names })}</small> : null;
  }
  const others = spectators.filter(({ id }) => id !== room.host);
  if (others.length === 0) return null;
  return (
    <>
      <ul className={styles.list} aria-label={t('Spectators')}>
        {others.map((member) => (
          <li key={member.id}>
            <Row className={styles.main}>
              <b>{member.name}</b>
              <Tag>{member.online ? t('Spectator') : t('Away')}</Tag>
            </Row>
            <Button size="small" onClick={() => client.tell({ type: 'mute', member: member.id, muted: !member.muted })}>
              {member.muted ? t('Allow chat') : t('Mute')}
              <span className="unseen">: {member.name}</span>
            </Button>
            <IconButton
              icon="trash"
              label={t('Remove {name}', { name: member.name })}
              onClick={() => setDoomed(member)}
            />
          </li>
        ))}
      </ul>
      {doomed && (
        <Confirm
          title={t('Remove {name}', { name: doomed.name })}
          yes={t('Remove')}
          no={t('Cancel')}
          onYes={() => {
            client.tell({ type: 'remove', member: doomed.id });
            setDoomed(undefined);
          }}
          onNo={() => setDoomed(undefined)}
        >
          {t(
            'That browser is shut out of this room. Anyone with its code can still watch, but new spectators start muted.',
          )}
        </Confirm>
      )}
    </>
  );
}
