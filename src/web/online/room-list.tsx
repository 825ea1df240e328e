import { useEffect, useState, type ReactElement } from 'react';
import { type RoomSummary } from '../../protocol/index.ts';
import { t } from '../app/language.ts';
import { GAMES } from '../games/index.ts';
import { Confirm, IconButton, Row, Stack, Tag, when } from '../ui/index.ts';
import { useAttention } from './attention.tsx';
import { forget, listTickets } from './memory.ts';
import styles from './online.module.css';
import { api, routeOfRoom } from './server.ts';

const REFRESH_MS = 10_000;
const STAGES = { lobby: 'Not started', playing: 'In play', finished: 'Finished' };

/** This device's rooms: those that are waiting for it, and then the latest. */
async function fetchRooms(): Promise<RoomSummary[]> {
  const rooms = await api.summaries(listTickets());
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
  const waiting = rooms?.find(({ yourTurn }) => yourTurn);
  useAttention(waiting && t('Room {code} is waiting for you.', { code: waiting.code }));

  const remove = (code: string): void => {
    forget(code);
    setRooms(rooms?.filter((room) => room.code !== code));
    setDoomed(undefined);
  };
  return (
    <Stack>
      {rooms?.length === 0 && <p>{t('The rooms that you make or join will be listed here.')}</p>}
      <ul className={styles.list} aria-label={t('Your online games')}>
        {rooms?.map(({ code, game, names, stage, yourTurn, usedAt }) => (
          <li key={code} data-theme={game} data-awaited={yourTurn}>
            <a className={styles.main} href={`#${routeOfRoom(code)}`}>
              <Row>
                <b>{GAMES.find(({ id }) => id === game)?.title ?? t('Table')}</b>
                {yourTurn ? <strong className={styles.turn}>{t('Your turn')}</strong> : <Tag>{STAGES[stage]}</Tag>}
              </Row>
              <p>{names.join(', ')}</p>
              <small>
                {code} · {when(usedAt)}
              </small>
            </a>
            <IconButton icon="trash" label={t('Forget room {code}', { code })} onClick={() => setDoomed(code)} />
          </li>
        ))}
      </ul>
      {doomed && (
        <Confirm
          title={t('Forget room {doomed}?', { doomed })}
          yes={t('Forget it')}
          no={t('Keep it')}
          onYes={() => remove(doomed)}
          onNo={() => setDoomed(undefined)}
        >
          {t('The room stays, but this device loses its seat there. Only the host can give that back.')}
        </Confirm>
      )}
    </Stack>
  );
}
