// When crates are refilled. Counting from the opener's turn, and not from the round, gives no place in the order first pick.
import { msg, type Text } from '../../../kernel/index.ts';
import type { Square } from '../arena/index.ts';
import type { Bout } from './kit.ts';
import type { World } from './world.ts';

export function emptyCrate({ world, content, seats }: Bout, square: Square): void {
  const { crateRounds } = content.numbers;
  world.emptied.push(square);
  if (crateRounds === 0) return;
  const others = world.refills?.filter((refill) => refill.square !== square) ?? [];
  world.refills = [...others, { square, turn: world.turn.number + crateRounds * seats.length }];
}

export function refillAfterTurn({ world }: Bout): void {
  const due = world.refills?.filter(({ turn }) => turn <= world.turn.number);
  if (!due?.length) return;
  world.refills = world.refills?.filter((refill) => !due.includes(refill));
  world.emptied = world.emptied.filter((crate) => !due.some(({ square }) => square === crate));
}

/** The crates that the end of a round leaves empty. */
export function emptyAfterRound({ emptied, refills }: Pick<World, 'emptied' | 'refills'>): Square[] {
  return emptied.filter((crate) => refills?.some(({ square }) => square === crate));
}

/** When an empty crate will be full again. */
export function whenRefilled({ refills, turn }: Pick<World, 'refills' | 'turn'>, crate: Square): Text {
  const refill = refills?.find(({ square }) => square === crate);
  if (!refill) return msg('It is empty until the next round.');
  return msg('It is empty {turns, plural, =0 {until this turn ends} one {for # more turn} other {for # more turns}}.', {
    turns: refill.turn - turn.number,
  });
}
