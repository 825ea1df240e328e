import { useState, type ReactElement } from 'react';
import type { View } from '../../kernel/index.ts';
import { t } from '../app/language.ts';
import { navigate } from '../app/location.ts';
import { MatchScreen } from '../play/match-screen.tsx';
import { Button, report } from '../ui/index.ts';
import { useAttention } from './attention.tsx';
import { SideChat } from './chat.tsx';
import { isHost, type InRoom, type RoomConnection } from './connection.ts';
import { Missed } from './missed.tsx';
import styles from './online.module.css';
import { remoteClient } from './remote-client.ts';
import { RoomButton } from './room-button.tsx';
import { SeriesScore } from './series-score.tsx';
import { routeOfRoom } from './server.ts';
import { ElectionNotice } from './succession.tsx';
import { TurnClock } from './turn-clock.tsx';

/** Offers a rematch unless someone has, and goes to it. */
async function goToRematch(client: RoomConnection): Promise<void> {
  if (!client.state.room?.rematch) await client.ask({ type: 'rematch' });
  const code = client.state.room?.rematch;
  if (code) navigate(routeOfRoom(code));
}

export function OnlineGame({ view, ...inRoom }: InRoom & { view: View }): ReactElement {
  const { client, state, room } = inRoom;
  const [match] = useState(() => remoteClient(client));
  const [isChatBeside, setChatBeside] = useState(false);
  const seat = state.me?.seat ?? null;
  const isStoodIn = seat !== null && view.seats[seat]?.player !== 'human' && !view.outcome;
  const isAwaited = seat !== null && !isStoodIn && (view.decisions.length > 0 || room.undo?.waiting.includes(seat));
  useAttention(isAwaited ? room.code : undefined);
  const rematch = (): void => void goToRematch(client).catch(report);

  return (
    <MatchScreen
      client={match}
      tools={<RoomButton {...inRoom} hasChat={!isChatBeside} />}
      beside={<SideChat {...inRoom} onShown={setChatBeside} />}
      onRematch={seat !== null || isHost(inRoom) || room.rematch ? rematch : undefined}
      banner={
        <>
          <div className={styles.strip}>
            {room.pace.turnSeconds !== null && !view.outcome && <TurnClock view={view} state={state} />}
            <Missed {...inRoom} />
          </div>
          <ElectionNotice {...inRoom} />
          {view.outcome && (room.series?.games ?? 0) > 1 && (
            <div className={styles.strip}>
              <SeriesScore room={room} />
            </div>
          )}
          {seat === null && !view.outcome && (
            <div className={styles.strip}>
              <p>{t('You are watching, and see no secrets. If a seat is yours, the host can send you its link.')}</p>
            </div>
          )}
          {isStoodIn && (
            <div className={styles.strip}>
              <p role="status">{t('A bot is playing your seat.')}</p>
              <Button
                size="small"
                variant="primary"
                onClick={() => client.tell({ type: 'input', input: { type: 'control', seat, player: 'human' } })}
              >
                {t('Take it back')}
              </Button>
            </div>
          )}
          {room.rematch && (
            <div className={styles.strip}>
              <p role="status">{t('There is a rematch.')}</p>
              <Button size="small" variant="primary" onClick={rematch}>
                {t('Go to it')}
              </Button>
            </div>
          )}
        </>
      }
    />
  );
}
