import { given, goto, type FrameKind, type Seat } from '../../../../kernel/index.ts';
import { LAVA } from '../board/board.ts';
import { scoreAsRoundEnds } from '../control-points.ts';
import { emptyAfterRound } from '../crates.ts';
import { events } from '../events.ts';
import { fighterOf } from '../fighters.ts';
import { slagpit, type Bout } from '../kit.ts';
import { endure } from '../movement/travel.ts';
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

const [ROUND, TURN] = [goto('round'), goto('turn')];

/** The whole bout. `seat` is whose turn it is. */
export const rounds: FrameKind<{ seat: Seat }> = slagpit
  .frame<{ seat: Seat }>('rounds')
  .step('begin', (game) => game.trigger('gameBegan', {}))
  .step('round', (game) => {
    const { world } = game;
    const puller = world.lever;
    world.pouring = isGlowing(game);
    world.lever = null;
    world.emptied = emptyAfterRound(world);
    const round = ++world.round;
    game.emit(events['round-began'], { round, glowing: isGlowing(game) });
    game.trigger('roundBegan', { round });
    return world.pouring ? given(puller) : TURN;
  })
  .step('tide', (game, _fields, puller) => {
    game.trigger('tideBegan', { round: game.world.round });
    return given(puller);
  })
  .step('pour', (game, _fields, puller) => pour(game, puller))
  .step('turn', (game, { seat }) => {
    if (seat === 0 && game.world.pouring) game.trigger('tideEnded', { round: game.world.round });
    return turn({ seat });
  })
  .step('judge', (game, fields) => {
    fields.seat = (fields.seat + 1) % game.seats.length;
    if (fields.seat > 0) return;
    scoreAsRoundEnds(game);
    game.trigger('roundEnded', { round: game.world.round });
  })
  .step('victory', (game, { seat }) => {
    checkVictory(game, seat === 0);
    return seat === 0 ? ROUND : TURN;
  });
