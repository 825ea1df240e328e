import { defineRule, must, type Rule, type Seat } from '../../../../kernel/index.ts';
import { DIRECTIONS, directionTo, edgeAt, type Direction, type Square } from '../../arena/index.ts';
import { squareThrough, wayThroughTo } from '../../base/actions/moving-gear.ts';
import { describeWalk, walk } from '../../base/actions/walk.ts';
import { playGear } from '../../base/cards.ts';
import { fighterOf, gearOf, held, squareOf } from '../../base/fighters.ts';
import { slagpit, type Bout, type Slagpit } from '../../base/kit.ts';
import { placeName } from '../../base/wording.ts';
import type { Card } from '../../content/content.ts';
import { CREDITS } from '../credits.ts';

/** The fighter's key card for the door on a side. A key does not turn a one-way door round. */
function keyFor(game: Bout, seat: Seat, direction: Direction): Card | undefined {
  const door = edgeAt(game.content.arena, squareOf(game, seat), direction);
  if (door?.kind !== 'door' || door.team === undefined || (door.oneWay ?? direction) !== direction) return undefined;
  return fighterOf(game, seat).gear.find((card) => gearOf(game, card).team === door.team);
}

function keyTo(game: Bout, seat: Seat, to: Square): Card {
  return must(keyFor(game, seat, must(directionTo(game.content.arena, squareOf(game, seat), to))));
}

const useKey = slagpit.action<{ type: 'use-key'; to: Square }>({
  type: 'use-key',
  label: 'Use a key card',
  traits: { moves: true, gear: ['key'] },
  offer(game, seat) {
    if (!held(game, seat, 'key')) return [];
    return DIRECTIONS.flatMap((direction) => {
      const to = keyFor(game, seat, direction) && squareThrough(game, seat, direction);
      return typeof to === 'number' ? { type: 'use-key', to } : [];
    });
  },
  whyNot: (game, seat) =>
    held(game, seat, 'key') ? 'You cannot step through a locked door of its colour from here.' : undefined,
  describe: (game, seat, { to }) => ({
    label: `Unlock the door to ${placeName(game, to)}`,
    at: to,
    tool: 'Key card',
    card: keyTo(game, seat, to),
    ...describeWalk(game, seat, wayThroughTo(game, seat, to)),
  }),
  perform(game, seat, { to }) {
    playGear(game, seat, keyTo(game, seat, to));
    walk(game, seat, wayThroughTo(game, seat, to));
  },
});

export const teamDoors: Rule<Slagpit> = defineRule(slagpit, {
  id: 'team-doors',
  title: 'Team doors',
  text: 'A coloured door lets its own team through. Anyone else has to spend a key card that matches it.',
  credit: CREDITS.mantuano,
  sourceHeading: 'Team Doors',
  rulings: [
    'The door locks again behind you, so each crossing takes a card.',
    'In a free-for-all, everyone needs a key card.',
  ],
  features: ['team-doors'],
  modify: { doorOpens: (opens, { door, team }) => opens && (door.team === undefined || door.team === team) },
  actions: [useKey],
  table: {
    page: 'terrain',
    figure: {
      caption: 'Red passes a red door. Blue would have to discard a red key card.',
      // prettier-ignore
      plan: [
        '+---+---+---+---+',
        '| .   . r .   . |',
        '+   +   +   +   +',
        '| .   . r .   . |',
        '+---+---+---+---+',
      ],
      red: 'A1',
      blue: 'A2',
      arrows: ['A1 move D1', 'A2 move C2 stopped'],
    },
  },
});
