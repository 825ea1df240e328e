/** The longest side of an arena, in squares. */
export const MAX_SIDE = 64;
export const MIN_FIGHTERS = 2;
export const MAX_FIGHTERS = 8;

/** The four directions, clockwise from north. */
export const DIRECTIONS = ['north', 'east', 'south', 'west'] as const;
export type Direction = (typeof DIRECTIONS)[number];

export const MODES = ['free-for-all', 'teams', 'domination', 'capture-the-flag'] as const;
export type Mode = (typeof MODES)[number];

export const TEAM_COLOURS = ['red', 'blue', 'green', 'yellow'] as const;
/** An index into `TEAM_COLOURS`. */
export type Team = number;

export const MOUNT_KINDS = [
  'catapult',
  'hydra-cannon',
  'defence-turret',
  'electrostatic-cannon',
  'heavy-machine-gun',
  'beam-laser',
  'mortar',
  'multi-cannon',
] as const;
export type MountKind = (typeof MOUNT_KINDS)[number];

export const AUTOMATIC_KINDS = ['sentry', 'flamer', 'marksman'] as const;
export type AutomaticKind = (typeof AUTOMATIC_KINDS)[number];

/** A square's place in reading order: `y * width + x`. */
export type Square = number;

export const PLAIN_TILES = [
  'floor',
  'rock',
  'crate',
  'acid',
  'lava',
  'channel',
  'lever',
  'barrel',
  'control-point',
  'pit',
] as const;

/** What is printed on a square. A barrel is where one stands at the start of a bout. */
export type Tile =
  | { readonly kind: (typeof PLAIN_TILES)[number] }
  | { readonly kind: 'spawn'; readonly team?: Team }
  | { readonly kind: 'flag-base'; readonly team: Team }
  | { readonly kind: 'belt'; readonly direction: Direction }
  /** Teleporters with the same letter, or with none, form a network. */
  | { readonly kind: 'teleporter'; readonly letter?: string }
  /** The two ends of a one-way teleporter. */
  | { readonly kind: 'entrance'; readonly number: number; readonly team?: Team }
  | { readonly kind: 'exit'; readonly number: number };

export interface Door {
  readonly kind: 'door';
  /** The only direction of travel in which the door opens. */
  readonly oneWay?: Direction;
  readonly solid?: true;
  readonly team?: Team;
}

/** What stands on the line between two squares. */
export type Edge =
  { readonly kind: 'wall'; readonly solid?: true } | { readonly kind: 'window' } | { readonly kind: 'cliff' } | Door;

export interface Laser {
  readonly triggers: readonly Square[];
  readonly field: readonly Square[];
}

/** A field weapon. Its arcs are taken from the firing square. */
export interface Mount {
  readonly kind: MountKind;
  readonly body: Square;
  readonly firing: Square;
  readonly facing: Direction;
}

export interface AutomaticWeapon {
  readonly kind: AutomaticKind;
  readonly body: Square;
  readonly facing: Direction;
}

/** Squares that start with the mark of this name, under any house rule that has one. */
export interface PaintedMark {
  readonly name: string;
  readonly squares: readonly Square[];
}

export interface Size {
  readonly width: number;
  readonly height: number;
}

/** A map, as plain JSON. It is never changed in place, so anything derived from one may be cached by identity. */
export interface Arena extends Size {
  readonly name: string;
  readonly description: string;
  readonly modes: readonly Mode[];
  /** How many fighters the arena is made for. Advice: a bout may have more or fewer. */
  readonly fighters: { readonly min: number; readonly max: number };
  /** Indexed by `Square`. */
  readonly squares: readonly Tile[];
  /** Indexed by `edgeIndex`, the rim of the map included. Read it with `edgeAt` or `listEdges`. */
  readonly edges: readonly (Edge | null)[];
  /** Lasers, mounts and automatic weapons lie on top of the squares' own tiles. */
  readonly lasers: readonly Laser[];
  readonly mounts: readonly Mount[];
  readonly automaticWeapons: readonly AutomaticWeapon[];
  /** Absent, if there are none. */
  readonly marks?: readonly PaintedMark[];
}
