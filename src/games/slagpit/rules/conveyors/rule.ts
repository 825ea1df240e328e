import { defineRule, msg, option, type Rule } from '../../../../kernel/vocabulary.ts';
import { opposite, slagpit, tileAt, type Arena, type Direction, type Slagpit, type Square } from '../../vocabulary.ts';
import { CREDITS } from '../credits.ts';
import { scene } from './scene.ts';

export interface ConveyorsOptions {
  readonly againstCost: number;
}

/** How far some points go along a straight belt. With the arrow, each buys a step and a carry. */
export function beltSquares(points: number, way: 'with' | 'against', { againstCost }: ConveyorsOptions): number {
  return way === 'with' ? 2 * points : Math.floor(points / againstCost);
}

function arrowOn(arena: Arena, square: Square): Direction | undefined {
  const tile = tileAt(arena, square);
  return tile.kind === 'belt' ? tile.direction : undefined;
}

function isAgainst(arena: Arena, from: Square, to: Square, direction: Direction): boolean {
  const back = opposite(direction);
  return arrowOn(arena, from) === back || arrowOn(arena, to) === back;
}

export const conveyors: Rule<Slagpit, ConveyorsOptions> = defineRule(slagpit, {
  id: 'conveyors',
  title: 'Conveyor belts',
  text: msg(
    'Step onto a belt, or along its arrow, and it carries you one more square for free. Walking against it takes {againstCost, plural, one {# point} other {# points}} a square.',
  ),
  credit: CREDITS.anderson,
  sourceHeading: 'Conveyor Belt',
  rulings: [
    msg(
      'You cannot refuse the free square, even if it is a hazard. It is the one that the arrow under you points to, and it earns no further carry.',
    ),
    msg('You are carried only while you are on a belt, and only where you could have stepped unaided.'),
    msg(
      'You pay {againstCost} if either arrow, the one that you leave or the one that you enter, points straight back at you. Such a step is never carried on.',
    ),
    msg('A sideways step from one belt to another is a plain step.'),
    msg(
      'A belt carries you when a leap or a push puts you on it, whichever way you came, but not when you teleport there.',
    ),
    msg('You can stand on a belt for as long as you like without being moved.'),
  ],
  features: ['belts'],
  options: { againstCost: option.integer('Points for a step against the arrow', 2, 1, 6) },
  modify: {
    stepCost: (cost, { from, to, direction }, { game, options }) =>
      isAgainst(game.content.arena, from, to, direction) ? options.againstCost : cost,
    carry(carry, { square, from, direction }, { game }) {
      const { arena } = game.content;
      const arrow = arrowOn(arena, square);
      if (!arrow || from === null) return arrow ?? carry;
      const left = arrowOn(arena, from);
      const isSideways = left !== undefined && left !== direction && arrow !== direction;
      return isSideways || isAgainst(arena, from, square, direction) ? carry : arrow;
    },
  },
  scene,
  table: {
    page: 'referees',
    figure: {
      caption: 'With the arrow, one point covers two squares. Against it, a square costs more.',
      // prettier-ignore
      plan: [
        '+---+---+---+---+',
        '| >   >   >   > |',
        '+   +   +   +   +',
        '| >   >   >   > |',
        '+---+---+---+---+',
      ],
      red: 'A1',
      blue: 'D2',
      arrows: ['A1 move C1', 'D2 move C2'],
    },
  },
});
