import type { Rng } from '../../src/kernel/index.ts';
import { ATTACK_DICE, deal, isOver, legalMoves, play } from './rules.ts';

/** One random game with no engine at all: the limit for any kernel. Returns the number of moves. */
export function playPlain(rng: Rng): number {
  const world = deal((items) => rng.shuffle(items));
  let moves = 0;
  for (; !isOver(world); moves++) {
    const move = rng.pick(legalMoves(world));
    let rolled = 0;
    if (move.type === 'attack') for (let die = 0; die < ATTACK_DICE; die++) rolled += 1 + rng.int(6);
    play(world, move, rolled);
  }
  return moves;
}
