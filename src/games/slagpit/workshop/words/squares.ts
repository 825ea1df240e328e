// Which squares, and what is true of them. A word whose sight is `content` may read nothing but the map.
import { msg, type Text } from '../../../../kernel/index.ts';
import {
  blank,
  markBlank,
  markedPlaces,
  under,
  units,
  type PickBlank,
  type Site,
  type Word,
} from '../../../../workshop/index.ts';
import { distance, lineOfFire, pointOf, squareAt, tileAt } from '../../arena/index.ts';
import type { Arena, Feature, Square, Tile } from '../../arena/index.ts';
import { fighterOf, isFree } from '../../base/fighters.ts';
import type { Slagpit } from '../../base/kit.ts';
import { fighter, square, squares, whereIs, word } from './common.ts';
import { FAR } from './fighters.ts';

type Terrain = Exclude<Tile['kind'], 'rock'>;

const terrain: PickBlank<Terrain> = blank.pick(msg('kind of square'), {
  crate: msg('crate'),
  floor: msg('plain floor'),
  spawn: msg('spawn'),
  teleporter: msg('teleporter'),
  acid: msg('acid'),
  lava: msg('lava'),
  channel: msg('channel'),
  lever: msg('lever'),
  barrel: msg('barrel'),
  'control-point': msg('control point'),
  'flag-base': msg('flag base'),
  pit: msg('pit'),
  belt: msg('belt'),
  entrance: msg('one-way entrance'),
  exit: msg('one-way exit'),
} satisfies Record<Terrain, Text>);

const FEATURE_OF: Partial<Record<Terrain, Feature>> = {
  pit: 'cliffs',
  belt: 'belts',
  entrance: 'one-way-teleporters',
  exit: 'one-way-teleporters',
};
const STAYS = msg('Pits, belts and one-way teleporters stay on the map if a rule speaks of them.');

function keepOnMap({ parts }: Site<Slagpit>, kind: Terrain): void {
  const feature = FEATURE_OF[kind];
  if (feature) parts.features.push(feature);
}

/** A list of squares that is made once for each map. */
function byMap(passes: (arena: Arena, square: Square) => boolean): (arena: Arena) => readonly Square[] {
  const known = new WeakMap<Arena, readonly Square[]>();
  return (arena) => {
    const found = known.get(arena) ?? [...arena.squares.keys()].filter((each) => passes(arena, each));
    known.set(arena, found);
    return found;
  };
}

const isGround = (arena: Arena, place: Square | undefined): place is Square => tileAt(arena, place).kind !== 'rock';
const groundOf = byMap(isGround);

/** The squares up to so many columns and rows from one, in reading order. */
function box(arena: Arena, centre: Square | undefined, reach: number): Square[] {
  if (centre === undefined) return [];
  const { x, y } = pointOf(arena, centre);
  const found: Square[] = [];
  for (let row = Math.max(0, y - reach); row <= Math.min(arena.height - 1, y + reach); row++) {
    for (let column = Math.max(0, x - reach); column <= Math.min(arena.width - 1, x + reach); column++) {
      const each = squareAt(arena, column, row);
      if (isGround(arena, each)) found.push(each);
    }
  }
  return found;
}

function depthOf(arena: Arena, place: Square): number {
  const { x, y } = pointOf(arena, place);
  return Math.min(x, y, arena.width - 1 - x, arena.height - 1 - y);
}

function labelOn(tile: Tile): number {
  if (tile.kind === 'teleporter') return tile.letter ? tile.letter.charCodeAt(0) - 'A'.charCodeAt(0) + 1 : 0;
  return 'number' in tile ? tile.number : 0;
}

const ONE: readonly Word[] = [
  word({
    id: 'place-of',
    kind: 'place',
    says: 'the square of {who}',
    about: msg('There is none while they are off the board.'),
    blanks: { who: fighter },
    make:
      ({ who }) =>
      (env) =>
        whereIs(env.game, who(env)),
  }),
  word({
    id: 'centre',
    kind: 'place',
    says: 'the middle of the arena',
    about: msg('The nearest square to it that is not rock.'),
    sight: 'content',
    cost: 64 * 64,
    make:
      () =>
      ({
        game: {
          content: { arena },
        },
      }) => {
        const middle = squareAt(arena, arena.width >> 1, arena.height >> 1) ?? 0;
        const away = (each: Square) => distance(arena, middle, each);
        return groundOf(arena).reduce<Square | undefined>(
          (best, each) => (best === undefined || away(each) < away(best) ? each : best),
          undefined,
        );
      },
  }),
];

const MANY: readonly Word[] = [
  word({
    id: 'places-within',
    kind: 'places',
    says: `the squares within ${units('distance', 'step', 'steps')} of {of}`,
    about: msg('Itself included. Walls make no difference.'),
    sight: 'content',
    blanks: { distance: blank.number(msg('distance'), 0, 128), of: square },
    make: (blanks) => (env) => {
      const [{ arena }, centre, reach] = [env.game.content, blanks.of(env), blanks.distance(env)];
      return box(arena, centre, reach).filter((each) => distance(arena, each, centre ?? each) <= reach);
    },
  }),
  word({
    id: 'places-around',
    kind: 'places',
    says: 'the nine squares on and around {of}',
    sight: 'content',
    cost: 9,
    blanks: { of: square },
    make:
      ({ of }) =>
      (env) =>
        box(env.game.content.arena, of(env), 1),
  }),
  word({
    id: 'everywhere',
    kind: 'places',
    says: 'all squares',
    about: msg('Rock is no square.'),
    sight: 'content',
    make: () => (env) => groundOf(env.game.content.arena),
  }),
  word({
    id: 'terrain',
    kind: 'places',
    says: 'the {kind} squares',
    about: STAYS,
    sight: 'content',
    blanks: { kind: terrain },
    make({ kind }, site) {
      keepOnMap(site, kind);
      const squaresIn = byMap((arena, each) => tileAt(arena, each).kind === kind);
      return ({ game }) => squaresIn(game.content.arena);
    },
  }),
  word({
    id: 'free-floor',
    kind: 'places',
    says: 'the free squares of plain floor',
    make:
      () =>
      ({ game }) =>
        game.derived.squaresOf('floor').filter((each) => isFree(game, each)),
  }),
  word({
    id: 'rim',
    kind: 'places',
    says: 'the squares of the arena’s rim to a depth of {depth}',
    about: msg('A depth of 1 is the outermost ring of squares.'),
    sight: 'content',
    blanks: { depth: blank.number(msg('depth'), 0, 32) },
    make:
      ({ depth }) =>
      (env) => {
        const [{ arena }, rings] = [env.game.content, depth(env)];
        return groundOf(arena).filter((each) => depthOf(arena, each) < rings);
      },
  }),
  word({
    id: 'places-in-sight',
    kind: 'places',
    says: 'the squares in sight of {of}',
    blanks: { of: square },
    make:
      ({ of }) =>
      (env) => {
        const [{ derived, world }, from] = [env.game, of(env)];
        if (from === undefined) return [];
        return derived.squares.filter((to) => derived.sight.plain.between(from, to, world.barrels).clear);
      },
  }),
  word({
    id: 'line',
    kind: 'places',
    says: 'the squares in line from {from} to {to}',
    about: msg('The squares that a shot would cross, and its target. Walls make no difference.'),
    sight: 'content',
    cost: 128,
    blanks: { from: square, to: square },
    make: (blanks) => (env) => {
      const [{ arena }, from, to] = [env.game.content, blanks.from(env), blanks.to(env)];
      if (from === undefined || to === undefined) return [];
      return lineOfFire(arena, from, to).filter((each) => isGround(arena, each));
    },
  }),
  word({
    id: 'blast-area',
    kind: 'places',
    says: 'the squares in the blast',
    needs: ['radius', 'here'],
    make:
      () =>
      ({ game: { content, derived, world }, roles }) => {
        const [centre, radius = 0] = [roles.here as Square, roles.radius as number | undefined];
        return box(content.arena, centre, radius).filter(
          (to) =>
            derived.distance(centre, to) <= radius && derived.sight.blast.between(centre, to, world.barrels).clear,
        );
      },
  }),
  word({
    id: 'spawns-of',
    kind: 'places',
    says: 'the spawns that {who} may use',
    blanks: { who: fighter },
    make:
      ({ who }) =>
      (env) => {
        const seat = who(env);
        return seat === undefined ? [] : env.game.derived.spawnsOf(fighterOf(env.game, seat).team);
      },
  }),
];

const FACTS: readonly Word[] = [
  word({
    id: 'stands-on',
    kind: 'condition',
    says: '{who} is standing on {where}',
    blanks: { who: fighter, where: squares },
    make:
      ({ who, where }) =>
      (env) =>
        where(env).includes(whereIs(env.game, who(env)) ?? -1),
  }),
  word({
    id: 'is-terrain',
    kind: 'condition',
    says: '{place} is one of the {kind} squares',
    about: STAYS,
    sight: 'content',
    blanks: { place: square, kind: terrain },
    make({ place, kind }, site) {
      keepOnMap(site, kind);
      return (env) => tileAt(env.game.content.arena, place(env)).kind === kind;
    },
  }),
  word({
    id: 'is-free',
    kind: 'condition',
    says: '{place} is free',
    about: msg('It holds no fighter, barrel or mounted gun.'),
    blanks: { place: square },
    make:
      ({ place }) =>
      (env) =>
        isFree(env.game, place(env) ?? -1),
  }),
  word({
    id: 'none-marked',
    kind: 'condition',
    says: 'no square is marked “{mark}”',
    blanks: { mark: markBlank },
    make({ mark }, site) {
      const marked = markedPlaces(site, mark);
      return (env) => marked(env).length === 0;
    },
  }),
  word({
    id: 'is-pouring',
    kind: 'condition',
    says: 'the channels are lava',
    make: () => (env) => env.game.world.pouring,
  }),
  word({
    id: 'distance',
    kind: 'number',
    says: 'the distance from {from} to {to}',
    about: msg('In steps, whatever is in the way. It is {far} if either is missing.', { far: FAR }),
    sight: 'content',
    blanks: { from: square, to: square },
    make: (blanks) => (env) => {
      const [from, to] = [blanks.from(env), blanks.to(env)];
      return from === undefined || to === undefined ? FAR : distance(env.game.content.arena, from, to);
    },
  }),
  word({
    id: 'label',
    kind: 'number',
    says: 'the label on {place}',
    about: msg('A teleporter’s number, or its letter with A as 1. It is 0 for any other square.'),
    sight: 'content',
    blanks: { place: square },
    make({ place }, { parts }) {
      parts.features.push('lettered-teleporters');
      return (env) => labelOn(tileAt(env.game.content.arena, place(env)));
    },
  }),
];

export const SQUARES: readonly Word[] = under(msg('The arena'), [...ONE, ...MANY, ...FACTS]);
