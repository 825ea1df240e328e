import {
  AUTOMATIC_KINDS,
  DIRECTIONS,
  edgeNamed,
  MOUNT_KINDS,
  pieceTitle,
  weaponTitle,
  ROCK,
  TEAM_COLOURS,
  tileNamed,
  wordsOf,
} from '../games/slagpit/arena/index.ts';
import type { AutomaticKind, Direction, Edge, MountKind, Tile } from '../games/slagpit/arena/index.ts';
import { msg, type Text } from '../kernel/index.ts';

/** What a name in someone's map stands for here. */
export type Meaning =
  | { readonly is: 'tile'; readonly tile: Tile }
  | { readonly is: 'edge'; readonly edge: Edge }
  | { readonly is: 'triggers' | 'field'; readonly laser: number }
  | { readonly is: 'mount'; readonly kind: MountKind; readonly facing: Direction }
  | { readonly is: 'automatic'; readonly kind: AutomaticKind; readonly facing: Direction }
  | { readonly is: 'nothing' };

export interface Reading {
  readonly meaning: Meaning;
  /** What the name left open and had to be assumed. */
  readonly guess?: 'direction' | 'team';
  /** It says only that nothing can pass, which holds whatever the square looks like. */
  readonly blocks?: boolean;
}

/** Each kind and the other words for it. A name that has several, such as `lava floor`, means the first listed. */
const VOCABULARY = {
  nothing: ['ignore'],
  ...Object.fromEntries([...MOUNT_KINDS, ...AUTOMATIC_KINDS].map((kind) => [kind, []])),
  'defence-turret': ['defense turret', 'turret'],
  trigger: [],
  laser: [],
  'flag-base': ['flag'],
  'control-point': ['capture point'],
  spawn: ['spawnpoint', 'respawn', 'start'],
  door: ['doorway', 'gate'],
  window: [],
  cliff: [],
  entrance: [],
  exit: [],
  teleporter: ['teleport', 'portal', 'warp'],
  belt: ['conveyor'],
  crate: ['chest', 'loot', 'pickup'],
  barrel: [],
  lever: [],
  channel: [],
  wall: [],
  lava: ['magma'],
  acid: ['poison', 'toxic'],
  pit: ['hole', 'chasm', 'abyss'],
  collision: ['collide', 'collider', 'collidable', 'obstacle', 'blocked', 'blocking', 'impassable'],
  solid: [],
  rock: [],
  floor: ['ground', 'walkable', 'passable'],
} satisfies Record<string, string[]>;

const PHRASES = Object.entries<string[]>(VOCABULARY).map(([kind, others]) => {
  const source = `(?:${[kind.replaceAll('-', ' ?'), ...others].join('|')})s?`;
  return { kind, source, pattern: new RegExp(`\\b${source}\\b`) };
});
const ANY_PHRASE = PHRASES.map(({ source }) => source).join('|');
const NEGATED = new RegExp(
  `\\b(?:no|non|not|un|without) ?(${ANY_PHRASE})\\b|\\b(${ANY_PHRASE}) (?:off|false|disabled|free)\\b`,
  'g',
);
const WALKABLE = /\b(walkable|passable)\b/;
/** What else is ruled out with a kind. A wall that is not solid is still a wall. */
const ALSO_DENIED: Partial<Record<string, string[]>> = {
  collision: ['solid', 'rock', 'wall'],
  solid: ['collision', 'rock'],
};

const SCREEN_DIRECTIONS = ['up', 'right', 'down', 'left'];
/** Words that leave no doubt of the piece that they stand beside. */
const PLAIN_WORD = new RegExp(
  `^(\\d+|.|(layer|tile|object|point|player|laser|field|solid|is)s?|${[...TEAM_COLOURS, ...DIRECTIONS, ...SCREEN_DIRECTIONS].join('|')})$`,
);
const LONGEST_NAME = 200;

/** What a name from someone's map says. */
export interface Name {
  readonly text: string;
  readonly words: readonly string[];
  /** The kinds that it speaks of, the most telling first. */
  readonly kinds: readonly string[];
  /** The kinds that it rules out, as `no collision` does. */
  readonly denies: readonly string[];
  /** It has other words, which might give it another sense: `Wall shadows`. */
  readonly isLoose: boolean;
}

/** Reads a name in any letter case, singular or plural, among other words: `Walls`, `lava_02`, `RedSpawn`. */
export function parseName(text: string): Name {
  const short = text.slice(0, LONGEST_NAME);
  const [whole, split] = [short, short.replace(/([a-z])([A-Z])/g, '$1 $2')].map(parseWords) as [Name, Name];
  return { ...(whole.kinds.length > 0 ? whole : split), text, denies: [...whole.denies, ...split.denies] };
}

function parseWords(text: string): Name {
  const phrasesIn = (words: string) => PHRASES.filter(({ pattern }) => pattern.test(words));
  const denied: string[] = [];
  const said = wordsOf(text)
    .join(' ')
    .replace(NEGATED, (_, before?: string, after?: string) => {
      const phrase = before ?? after ?? '';
      if (WALKABLE.test(phrase)) return 'collision';
      denied.push(...phrasesIn(phrase).map(({ kind }) => kind));
      return '';
    });
  if (WALKABLE.test(said)) denied.push('collision');
  const phrases = phrasesIn(said);
  return {
    text,
    words: wordsOf(said),
    kinds: phrases.map(({ kind }) => kind),
    denies: denied.flatMap((kind) => [kind, ...(ALSO_DENIED[kind] ?? [])]),
    isLoose: !wordsOf(said.replace(phrases[0]?.pattern ?? '', '')).every((word) => PLAIN_WORD.test(word)),
  };
}

/** `details` may add a team, direction, letter or number, but never decide the kind. */
export function meaningOf(name: Name, details = '', denied: readonly string[] = name.denies): Reading | undefined {
  const kind = name.kinds.find((each) => !denied.includes(each));
  return kind === undefined ? undefined : read(kind, [...wordsOf(details.slice(0, LONGEST_NAME)), ...name.words]);
}

export const isFloor = (meaning: Meaning | undefined): boolean =>
  meaning?.is === 'tile' && meaning.tile.kind === 'floor';

export const OBSTACLE: Meaning = { is: 'tile', tile: ROCK };

/** A meaning in words, for a warning. */
export function meaningName(meaning: Meaning): Text {
  if (meaning.is === 'tile') return pieceTitle(meaning.tile);
  if (meaning.is === 'edge') return pieceTitle(meaning.edge);
  if ('laser' in meaning) return meaning.is === 'field' ? msg('laser field') : msg('laser triggers');
  return 'kind' in meaning ? weaponTitle(meaning.kind) : msg('nothing');
}

function read(kind: string, words: readonly string[]): Reading | undefined {
  const direction = DIRECTIONS.find((each, i) => words.some((word) => word === each || word === SCREEN_DIRECTIONS[i]));
  const colour = TEAM_COLOURS.find((each) => words.includes(each));
  const number = Number(words.find((word) => /^\d{1,4}$/.test(word)) ?? NaN);
  const solid = words.includes('solid') && 'solid';
  const facing = direction ?? 'east';
  const unfaced = direction ? undefined : 'direction';
  const piece = (parts: unknown[], guess?: Reading['guess']): Reading | undefined => {
    const name = [kind, ...parts].filter(Boolean).join(' ');
    const [tile, edge] = [tileNamed(name), edgeNamed(name)];
    return tile ? { meaning: { is: 'tile', tile }, guess } : edge && { meaning: { is: 'edge', edge }, guess };
  };

  const mount = MOUNT_KINDS.find((each) => each === kind);
  if (mount) return { meaning: { is: 'mount', kind: mount, facing }, guess: unfaced };
  const automatic = AUTOMATIC_KINDS.find((each) => each === kind);
  if (automatic) return { meaning: { is: 'automatic', kind: automatic, facing }, guess: unfaced };
  switch (kind) {
    case 'nothing':
      return { meaning: { is: 'nothing' } };
    case 'collision':
    case 'solid':
      return { meaning: OBSTACLE, blocks: true };
    case 'trigger':
    case 'laser':
      return { meaning: { is: kind === 'laser' ? 'field' : 'triggers', laser: number || 1 } };
    case 'spawn':
      return piece([colour]);
    case 'flag-base':
      return piece([colour ?? 'red'], colour ? undefined : 'team');
    case 'belt':
      return piece([facing], unfaced);
    case 'teleporter':
      return piece([words.find((word) => /^[a-z]$/.test(word))]);
    // Without a number these are ordinary words for a dungeon's way in and out, not teleporters.
    case 'entrance':
      return piece([colour, number]);
    case 'exit':
      return piece([number]);
    case 'wall':
      return piece([solid]);
    case 'door':
      return piece([solid, colour, direction]);
    default:
      return piece([]);
  }
}
