import { defineRule, msg, type Rule } from '../../../../kernel/vocabulary.ts';
import {
  DIRECTIONS,
  edgeAt,
  neighbour,
  oncePerBoard,
  sidesEntered,
  slagpit,
  tileAt,
  type Arena,
  type Direction,
  type Slagpit,
  type Square,
} from '../../vocabulary.ts';
import { CREDITS } from '../credits.ts';
import { scene } from './scene.ts';

/** Whether a line that comes through a corner can get round it with nothing in the way, leaving by `side` last. */
function isClearRound(arena: Arena, target: Square, side: Direction, other: Direction): boolean {
  const beside = neighbour(arena, target, side);
  if (beside === undefined || tileAt(arena, beside).kind === 'rock') return false;
  return !edgeAt(arena, target, side) && !edgeAt(arena, beside, other);
}

function crossesWindowBeside(arena: Arena, from: Square, target: Square): boolean {
  const [first, second] = sidesEntered(arena, from, target);
  const isWindow = (side: Direction) => edgeAt(arena, target, side)?.kind === 'window';
  if (!first || !second) return first !== undefined && isWindow(first);
  return (
    (isWindow(first) && !isClearRound(arena, target, second, first)) ||
    (isWindow(second) && !isClearRound(arena, target, first, second))
  );
}

/** By square, whether one of its sides is a window. */
const glazedOf = oncePerBoard(({ content: { arena } }) =>
  arena.squares.map((_, square) => DIRECTIONS.some((side) => edgeAt(arena, square, side)?.kind === 'window')),
);

export const windows: Rule<Slagpit> = defineRule(slagpit, {
  id: 'windows',
  title: 'Windows',
  text: msg(
    'You can see and shoot through a window, and in all else it is a wall. A window beside you gives you one more health die against a shot that crosses it.',
  ),
  credit: CREDITS.mantuano,
  sourceHeading: 'Windows',
  rulings: [
    msg('A window is beside you only if it is one of your own square’s four sides.'),
    msg('Neither a blast nor a pushed fighter gets through a window.'),
    msg('A shot through the corner at the end of a window crosses it only if there is no clear way round that corner.'),
  ],
  features: ['windows'],
  modify: {
    barrier: (barrier, { edge, against }) => (edge.kind === 'window' && against === 'shot' ? 0 : barrier),
    cover: (cover, { shot, target }, { game }) =>
      glazedOf(game)[target] && crossesWindowBeside(game.content.arena, shot.from, target)
        ? [...cover, 'window']
        : cover,
  },
  scene,
  table: {
    page: 'terrain',
    figure: {
      caption: 'Red can shoot through the window, and Blue has cover behind it. Nobody walks through one.',
      // prettier-ignore
      plan: [
        '+---+---+---+---+',
        '| .   .   . : . |',
        '+   +   +   +   +',
        '| .   .   . : . |',
        '+---+---+---+---+',
      ],
      red: 'A1',
      blue: 'D1',
      arrows: ['A1 shot D1', 'A2 move D2 stopped'],
    },
  },
});
