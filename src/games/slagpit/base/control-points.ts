// When a control point scores. As a round ends, it pays whoever moved last; as its holder's turn begins, everyone has
// had one turn in which to take it from them.
import type { Seat } from '../../../kernel/index.ts';
import { fighterOf, seatAt } from './fighters.ts';
import type { Bout } from './kit.ts';
import { score } from './score.ts';

export function scoreAsTurnBegins(game: Bout, seat: Seat): void {
  if (game.mode !== 'domination' || game.content.numbers.scoreOnTurn === 0) return;
  // Nobody could contest what was taken in the truce.
  if (game.world.round <= game.content.numbers.truceRounds + 1) return;
  const { square } = fighterOf(game, seat);
  if (square !== null && game.derived.kindOf(square) === 'control-point') score(game, { type: 'hold', seat });
}

export function scoreAsRoundEnds(game: Bout): void {
  if (game.mode !== 'domination' || game.content.numbers.scoreOnTurn > 0) return;
  for (const square of game.derived.squaresOf('control-point')) {
    const seat = seatAt(game, square);
    if (seat !== undefined) score(game, { type: 'hold', seat });
  }
}
