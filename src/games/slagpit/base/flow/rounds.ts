import { goto, type FrameKind, type Seat } from '../../../../kernel/index.ts';
import { LAVA } from '../board/board.ts';
import { events } from '../events.ts';
import { fighterOf, seatAt } from '../fighters.ts';
import { slagpit, type Bout } from '../kit.ts';
import { endure } from '../movement/travel.ts';
import { score } from '../score.ts';
import { turn } from './turn.ts';
import { checkVictory } from './victory.ts';

/** Whether the pour comes in the next round. */
export function isGlowing(game: Bout): boolean {
  const { round, lever } = game.world;
  const isDue = lever !== null || (round + 1) % game.content.numbers.pourEvery === 0;
  return isDue && game.derived.squaresOf('channel').length > 0;
}

function pour(game: Bout, puller: Seat | null): void {
  game.emit(events['pour-began'], { by: puller });
  for (const seat of game.seats) {
    const { square } = fighterOf(game, seat);
    if (square === null || !game.derived.squaresOf('channel').includes(square)) continue;
    game.push(
      endure({ seat, square, dice: game.content.numbers.lavaDice, cause: { source: LAVA, by: puller ?? seat } }),
    );
  }
}

function scoreControlPoints(game: Bout): void {
  for (const square of game.derived.squaresOf('control-point')) {
    const seat = seatAt(game, square);
    if (seat !== undefined) score(game, { type: 'hold', seat });
  }
}

/** The whole bout. `seat` is whose turn it is. */
export const rounds: FrameKind<{ seat: Seat }> = slagpit
  .frame<{ seat: Seat }>('rounds')
  .step('round', (game) => {
    const { world } = game;
    const puller = world.lever;
    world.pouring = isGlowing(game);
    world.lever = null;
    world.emptied = [];
    const round = ++world.round;
    game.emit(events['round-began'], { round, glowing: isGlowing(game) });
    game.trigger('roundBegan', { round });
    if (world.pouring) pour(game, puller);
  })
  .step('turn', (_game, { seat }) => turn({ seat }))
  .step('judge', (game, fields) => {
    fields.seat = (fields.seat + 1) % game.seats.length;
    const roundIsOver = fields.seat === 0;
    if (roundIsOver && game.mode === 'domination') scoreControlPoints(game);
    checkVictory(game, roundIsOver && game.world.round >= game.content.numbers.rounds);
    return goto(roundIsOver ? 'round' : 'turn');
  });
