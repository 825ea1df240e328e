import { useEffect, useState } from 'react';
import type { RoomState } from '../../protocol/index.ts';
import { listTickets, recall, remember } from './memory.ts';
import { api } from './server.ts';

/** Which of this browser's other tokens has a seat in a room, or for a visitor, any place in it. */
async function findToken(code: string, isVisitor: boolean): Promise<string | undefined> {
  const tokens = [...new Set(listTickets().flatMap((ticket) => (ticket.code === code ? [] : [ticket.token])))];
  const known = await api.summaries(tokens.map((token) => ({ code, token })));
  const best = known.find(({ seat }) => seat !== null) ?? (isVisitor ? known[0] : undefined);
  return best && tokens[best.ticket];
}

/**
 * A room and its rematches share their tokens, so a player who comes by a plain link may hold a seat without knowing.
 * This looks for it once the room has answered, and calls `reconnect` if there is one. It returns whether it is done.
 */
export function useOwnSeat(code: string, { room, me }: RoomState, reconnect: () => void): boolean {
  const [isDone, setDone] = useState(false);
  const isSeated = typeof me?.seat === 'number';
  if (isSeated && !isDone) setDone(true);
  const isLooking = room !== undefined && !isSeated && !isDone;
  const isVisitor = !me;
  useEffect(() => {
    if (!isLooking) return;
    let isWanted = true;
    const settle = (token?: string): void => {
      if (!isWanted) return;
      if (token === undefined || token === recall(code).token) return setDone(true);
      remember(code, { token, unsent: [] });
      reconnect();
    };
    // If the server cannot say, the person can still watch.
    findToken(code, isVisitor).then(settle, () => settle());
    return () => void (isWanted = false);
  }, [code, isLooking, isVisitor, reconnect]);
  return isDone;
}
