import type { Game } from '../engine/game.ts';
import type { FrameKind, Work } from './frame.ts';
import { kernel } from './kit.ts';
import type { GameTypes, Seat } from './types.ts';

export const sequenceFrame: FrameKind<{ parts: readonly Work[] }> = kernel
  .frame<{ parts: readonly Work[] }>('sequence')
  .step('begin', (game, { parts }) => {
    for (const part of parts) game.push(part);
  });

/** Several pieces of work as one, done in order. */
export function sequence(...parts: readonly Work[]): Work<void> {
  return sequenceFrame({ parts });
}

/** One piece of work for each seat, in turn order from `first`. */
export function eachSeat<T extends GameTypes>(game: Game<T>, make: (seat: Seat) => Work, first: Seat = 0): Work<void> {
  return sequence(...game.seats.map((offset) => make((first + offset) % game.seats.length)));
}
