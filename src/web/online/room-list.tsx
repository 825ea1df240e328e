import { useEffect, useState, type ReactElement } from 'react';
import type { RoomSummary } from '../../protocol/index.ts';
import { t } from '../app/language.ts';
import { GAMES } from '../games/index.ts';
import { IconButton, Row, Stack, Tag, when } from '../ui/index.ts';
import { useAttention } from './attention.tsx';
import { ForgetRoom } from './forget-room.tsx';
import { listTickets, recall } from './memory.ts';
import styles from './online.module.css';
import { api, routeOfRoom } from './server.ts';

const REFRESH_MS = 10_000;

/** This device's rooms: those that are waiting for it, and then the latest. */
async function fetchRooms(): Promise<RoomSummary[]> {
  const rooms = await api.summaries(listTickets().map((ticket) => ({ ...ticket, read: recall(ticket.code).read })));
  return rooms.sort((a, b) => Number(b.yourTurn) - Number(a.yourTurn) || b.usedAt - a.usedAt);
}

export function RoomList(): ReactElement {
  const [rooms, setRooms] = useState<readonly RoomSummary[]>();
  const [doomed, setDoomed] = useState<string>();
  useEffect(() => {
    // While the server is out of reach, the last list stays.
    const refresh = (): void => void fetchRooms().then(setRooms, () => undefined);
    refresh();
    const timer = setInterval(refresh, REFRESH_MS);
    document.addEventListener('visibilitychange', refresh);
    return () => {
      clearInterval(timer);
      document.removeEventListener('visibilitychange', refresh);
    };
  }, []);
  useAttention(rooms?.find(({ yourTurn }) => yourTurn)?.code);

  const leaving = rooms?.find(({ code }) => code === doomed);
  const close = (isForgotten: boolean): void => {
    if (isForgotten) setRooms(rooms?.filter((room) => room !== leaving));
    setDoomed(undefined);
  };
  return (
    <Stack>
      {rooms?.length === 0 && <p>{t('The rooms that you make or join will be listed here.')}</p>}
      <ul className={styles.list} aria-label={t('Your online games')}>
        {rooms?.map((room) => (
          <li key={room.code} data-theme={room.game} data-awaited={room.yourTurn}>
            <RoomLink
              room={room}
              isOffered={room.rematch !== null && !rooms.some(({ code }) => code === room.rematch)}
            />
            <IconButton
              icon="trash"
              label={t('Forget room {code}', { code: room.code })}
              onClick={() => setDoomed(room.code)}
            />
          </li>
        ))}
      </ul>
      {leaving && <ForgetRoom room={leaving} onClose={close} />}
    </Stack>
  );
}

/** `isOffered` says that it has a rematch, which this device has not been to. */
function RoomLink({ room, isOffered }: { room: RoomSummary; isOffered: boolean }): ReactElement {
  const { code, game, names, yourTurn, unread, usedAt } = room;
  return (
    <a className={styles.main} href={`#${routeOfRoom(code)}`}>
      <Row>
        <b>{GAMES.find(({ id }) => id === game)?.title ?? t('Table')}</b>
        {yourTurn ? <strong className={styles.turn}>{t('Your turn')}</strong> : <Tag>{describeStage(room)}</Tag>}
        {isOffered && <strong className={styles.turn}>{t('Rematch offered')}</strong>}
        {unread > 0 && (
          <Tag>{t('{count, plural, one {# unread message} other {# unread messages}}', { count: unread })}</Tag>
        )}
      </Row>
      <p>{names.join(', ')}</p>
      <small>
        {code} · {when(usedAt)}
      </small>
    </a>
  );
}

function describeStage({ stage, waitingFor: names }: RoomSummary): string {
  if (stage !== 'playing') return stage === 'lobby' ? t('Not started') : t('Finished');
  return names.length > 0 ? t('To play: {names}', { names }) : t('In play');
}
