import { goto, type FrameKind, type Seat } from '../../../kernel/index.ts';
import { report } from './events.ts';
import { releaseArrived } from './favours.ts';
import { draw, handSize } from './hand.ts';
import { brinelock, type Dive } from './kit.ts';
import { crewOf, isInside } from './station.ts';
import { tide } from './tide.ts';
import { turn, turnAboard } from './turn.ts';

/** The first seat from `from` on that still takes turns this round. */
function nextUp(game: Dive, from: Seat): Seat | undefined {
  for (const offset of game.seats) {
    const seat = (from + offset) % game.seats.length;
    const { state, passed } = crewOf(game, seat);
    if (!passed && (state === 'inside' || state === 'aboard')) return seat;
  }
  return undefined;
}

/** The whole dive. Its last tide ends the game. */
export const rounds: FrameKind<object> = brinelock
  .frame('rounds')
  .step('begin', (game) => game.trigger('gameBegan', {}))
  .step('round', (game) => {
    const { world } = game;
    report(game, 'round', { round: ++world.round });
    for (const intruder of world.intruders) intruder.retreated = false;
    releaseArrived(game);
    world.crew.forEach((crew, seat) => {
      crew.passed = false;
      if (isInside(game, seat)) draw(game, seat, handSize(game, seat) - crew.hand.length);
    });
    game.trigger('roundBegan', { round: world.round });
  })
  .step('turn', (game) => {
    const { world } = game;
    const seat = nextUp(game, world.active === null ? world.firstSeat : world.active + 1);
    world.active = seat ?? null;
    world.turn++;
    if (seat === undefined) return goto('tide');
    game.trigger('turnBegan', { seat });
    return crewOf(game, seat).state === 'aboard' ? turnAboard({ seat }) : turn({ seat });
  })
  .step('turn-ended', (game) => {
    game.trigger('turnEnded', { seat: game.world.active ?? 0 });
    return goto('turn');
  })
  .step('tide', () => tide({}))
  .step('next-round', (game) => {
    const { world, seats } = game;
    game.trigger('roundEnded', { round: world.round });
    world.firstSeat = (world.firstSeat + 1) % seats.length;
    return goto('round');
  });
