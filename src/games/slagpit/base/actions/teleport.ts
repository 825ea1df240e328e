import { msg, must, type Seat } from '../../../../kernel/index.ts';
import { type Square, type Team } from '../../arena/index.ts';
import { blame, trace, type Traced } from '../blame.ts';
import { oncePerBoard } from '../board/board.ts';
import type { ChoiceOf } from '../choices.ts';
import { fighterOf, isFree, squareOf } from '../fighters.ts';
import { slagpit, type Bout, type BoutAction } from '../kit.ts';
import { travel } from '../movement/travel.ts';
import { jumpTo } from '../movement/way.ts';
import { placeName } from '../wording.ts';
import { describeWalk, NO_POINTS } from './walk.ts';

const NONE: readonly Square[] = [];

/** Where a team can teleport to from a square, if those squares are free. */
export function teleportsFrom(game: Bout, square: Square, team: Team | null): Traced<readonly Square[]> {
  const isTeleporter = game.derived.kindOf(square) === 'teleporter';
  const others = isTeleporter ? game.derived.squaresOf('teleporter').filter((other) => other !== square) : NONE;
  return trace(game, 'teleports', others, { square, team });
}

const knownExits = oncePerBoard((): Traced<readonly Square[]>[][] => []);

function exitsFor(game: Bout, seat: Seat): Traced<readonly Square[]> {
  const { team } = fighterOf(game, seat);
  const square = squareOf(game, seat);
  const bySquare = (knownExits(game)[team ?? 0] ??= game.content.arena.squares.map((_, from) =>
    teleportsFrom(game, from, team),
  ));
  return must(bySquare[square]);
}

export const teleport: BoutAction<ChoiceOf<'teleport'>> = slagpit.action({
  type: 'teleport',
  label: msg('Teleport'),
  traits: { moves: true },
  offer(game, seat) {
    if (game.world.turn.points === 0) return [];
    const { value: exits, rule } = exitsFor(game, seat);
    blame(game, rule);
    if (exits.length === 0) return [];
    return exits.filter((to) => isFree(game, to)).map((to) => ({ type: 'teleport', to }));
  },
  whyNot(game, seat) {
    if (exitsFor(game, seat).value.length === 0) return undefined;
    return game.world.turn.points === 0 ? NO_POINTS : msg('Someone is standing at the other end.');
  },
  describe: (game, seat, { to }) => ({
    label: msg('Teleport to {place}', { place: placeName(game, to) }),
    at: to,
    tool: msg('Teleport'),
    ...describeWalk(game, seat, jumpTo(to, 'teleport', 1)),
  }),
  perform(game, seat, { to }) {
    game.push(travel(seat, { legs: [{ square: to, how: 'teleport', cost: 1, rule: exitsFor(game, seat).rule }] }));
  },
});
