import { msg, must, type Seat } from '../../../../kernel/index.ts';
import { directionTo, edgeAt, type Square } from '../../arena/index.ts';
import { blame } from '../blame.ts';
import type { ChoiceOf } from '../choices.ts';
import { events } from '../events.ts';
import { fighterOf, perkOf, seatAt, squareOf } from '../fighters.ts';
import { slagpit, type Bout, type BoutAction } from '../kit.ts';
import { describeWay } from '../movement/describe.ts';
import { wayOfPush } from '../movement/push.ts';
import { travel } from '../movement/travel.ts';
import type { Way } from '../movement/way.ts';

/** Where a shove from a square sends the fighter beside it, if no edge is between them and they have room to go. */
export function wayOfShove(game: Bout, seat: Seat, from: Square, target: Square): Way | undefined {
  const { arena } = game.content;
  const direction = must(directionTo(arena, from, target));
  if (edgeAt(arena, from, direction)) return undefined;
  return wayOfPush(
    game,
    must(seatAt(game, target)),
    direction,
    1 + perkOf(game, fighterOf(game, seat), 'heavy-handed'),
  );
}

function neighboursOf(game: Bout, seat: Seat): Square[] {
  const here = squareOf(game, seat);
  const squares: Square[] = [];
  for (const { square } of game.world.fighters)
    if (square !== null && game.derived.distance(here, square) === 1) squares.push(square);
  return squares;
}

export const shove: BoutAction<ChoiceOf<'shove'>> = slagpit.action({
  type: 'shove',
  label: msg('Shove'),
  traits: { heat: (game) => game.content.numbers.shoveHeat },
  offer(game, seat) {
    const choices: ChoiceOf<'shove'>[] = [];
    for (const target of neighboursOf(game, seat)) {
      const way = wayOfShove(game, seat, squareOf(game, seat), target);
      blame(game, way?.brink?.source.rule);
      if (way) choices.push({ type: 'shove', target });
    }
    return choices;
  },
  whyNot: (game, seat) => (neighboursOf(game, seat).length === 0 ? undefined : msg('Something is in the way.')),
  describe(game, seat, { target }) {
    const victim = must(seatAt(game, target));
    const way = must(wayOfShove(game, seat, squareOf(game, seat), target));

    return {
      label: msg('Shove {name}', { name: game.name(victim) }),
      at: target,
      tool: msg('Shove'),
      ...describeWay(game, victim, way),
    };
  },
  perform(game, seat, { target }) {
    const victim = must(seatAt(game, target));

    game.emit(events.shoved, { seat, victim });
    game.push(travel(victim, must(wayOfShove(game, seat, squareOf(game, seat), target)), seat));
  },
});
