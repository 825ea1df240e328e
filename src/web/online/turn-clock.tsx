import type { ReactElement } from 'react';
import { deadlineOf, type View } from '../../kernel/index.ts';
import type { RoomState } from '../../protocol/index.ts';
import { t } from '../app/language.ts';
import { namesOf } from '../games/words.ts';
import { describeLeft } from './durations.ts';
import { useNow } from './use-now.ts';

const TICK_MS = 500;

export function TurnClock({ view, state }: { view: View; state: RoomState }): ReactElement {
  return <p role="timer">{describeClock(view, state, useNow(TICK_MS))}</p>;
}

function describeClock(view: View, { deadlines, reserves, room }: RoomState, now: number): string {
  const waiting = view.waiting.find(({ seat }) => seat === view.viewer) ?? view.waiting[0];
  const deadline = waiting && deadlineOf(deadlines, waiting);
  if (!waiting || deadline === undefined) return room?.undo ? t('The clock is stopped.') : t('A bot is thinking.');
  const who = { own: waiting.seat === view.viewer, name: namesOf(view, waiting.seat) };
  const reserve = reserves?.[waiting.seat] ?? 0;
  const left = deadline - now;
  if (reserve === 0) {
    return t('{own, select, true {You have {time} left.} other {{name} has {time} left.}}', {
      ...who,
      time: describeLeft(left),
    });
  }
  return left <= reserve
    ? t('{own, select, true {You have {time} left in reserve.} other {{name} has {time} left in reserve.}}', {
        ...who,
        time: describeLeft(left),
      })
    : t(
        '{own, select, true {You have {time} left, and {reserve} in reserve.} other {{name} has {time} left, and {reserve} in reserve.}}',
        { ...who, time: describeLeft(left - reserve), reserve: describeLeft(reserve) },
      );
}
