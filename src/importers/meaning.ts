import {
  AUTOMATIC_KINDS,
  DIRECTIONS,
  edgeNamed,
  MOUNT_KINDS,
  TEAM_COLOURS,
  tileNamed,
  wordsOf,
} from '../games/slagpit/arena/index.ts';
import type { AutomaticKind, Direction, Edge, MountKind, Tile } from '../games/slagpit/arena/index.ts';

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
  readonly guess?: string;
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
  rock: ['collision', 'collide', 'obstacle', 'blocked', 'solid'],
  floor: ['ground'],
} satisfies Record<string, string[]>;

const PHRASES = Object.entries<string[]>(VOCABULARY).map(([kind, others]) => ({
  kind,
  pattern: new RegExp(`\\b(${[kind.replaceAll('-', ' ?'), ...others].join('|')})s?\\b`),
}));

const SCREEN_DIRECTIONS = ['up', 'right', 'down', 'left'];
const LONGEST_NAME = 200;

/**
 * Reads a name in any letter case, singular or plural, among other words: `Walls`, `lava_02`, `RedSpawn`.
 * `details` may add a team, direction, letter or number, but never decide the kind.
 */
export function meaningOf(name: string, details = ''): Reading | undefined {
  const text = name.slice(0, LONGEST_NAME);
  for (const words of [wordsOf(text), wordsOf(text.replace(/([a-z])([A-Z])/g, '$1 $2'))]) {
    const found = PHRASES.find(({ pattern }) => pattern.test(words.join(' ')));
    if (found) return read(found.kind, [...wordsOf(details.slice(0, LONGEST_NAME)), ...words]);
  }
  return undefined;
}

function read(kind: string, words: readonly string[]): Reading | undefined {
  const direction = DIRECTIONS.find((each, i) => words.some((word) => word === each || word === SCREEN_DIRECTIONS[i]));
  const colour = TEAM_COLOURS.find((each) => words.includes(each));
  const number = Number(words.find((word) => /^\d{1,4}$/.test(word)) ?? NaN);
  const solid = words.includes('solid') && 'solid';
  const facing = direction ?? 'east';
  const unfaced = direction ? undefined : 'east as its direction';
  const piece = (parts: unknown[], guess?: string): Reading | undefined => {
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
    case 'trigger':
    case 'laser':
      return { meaning: { is: kind === 'laser' ? 'field' : 'triggers', laser: number || 1 } };
    case 'spawn':
      return piece([colour]);
    case 'flag-base':
      return piece([colour ?? 'red'], colour ? undefined : 'red as its team');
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
