import { type Text } from '../../../kernel/index.ts';
import type { Arena, Team } from '../arena/index.ts';

/** Whatever can wound a fighter: a weapon, a hazard, a barrel. */
export interface Source {
  /** What house rules and the lab know it by: `shotgun`, `lava`, `barrel`. */
  readonly kind: string;
  /** What the log calls it, in lower case. */
  readonly name: string;
  /** Wounds that are added when there is at least one. */
  readonly bonus?: number;
  readonly ignoresArmour?: boolean;
  /** Its wounds lower speed, not health. */
  readonly slows?: boolean;
  /** The radius of its blast. */
  readonly blast?: number;
  /** It is loaded with hot rounds. */
  readonly hot?: boolean;
  /** The id of the house rule that it comes from, which the log then names. */
  readonly rule?: string;
  /** The id of the weapon that it is, where that is a house rule's copy of another, and so shares its `kind`. */
  readonly card?: Card;
}

export const AIMS = ['sight', 'lob', 'path', 'self', 'mine'] as const;

/** The figures of anything that fires, whether it is carried or bolted down. */
export interface Gun extends Source {
  readonly dice: number;
  /**
   * What it can be aimed at: a square in `sight` (if absent), one to `lob` at over walls, or one with a `path` of
   * plain steps. With no roll, it bursts round its wearer (`self`) or lays a `mine`.
   */
  readonly aim?: (typeof AIMS)[number];
  readonly range?: number;
  /** The least distance at which it can fire. */
  readonly nearest?: number;
  readonly extraAccuracy?: number;
  readonly alwaysHits?: boolean;
  /** More damage dice at short range. */
  readonly close?: { readonly within: number; readonly dice: number };
  /** How many walls or doors its shot passes through. */
  readonly pierces?: number;
}

/** The id of a weapon or a piece of gear. */
export type Card = string;

/** The longest that a card's text may be. */
export const MOST_CARD_TEXT = 200;

/** How a house rule's own card is drawn. */
export interface Look {
  /** The name of a picture. */
  readonly icon?: string;
  /** `#rrggbb`. */
  readonly colour?: string;
  /** For a data rule's card, whose English is in no catalogue. */
  readonly words?: { readonly name: Text; readonly text: Text };
}

export interface Weapon extends Gun, Look {
  readonly heat: number;
  /** Its full load. Without one it never runs dry. */
  readonly ammo?: number;
  readonly takesHotRounds?: boolean;
  /** How many are in the deck. */
  readonly copies: number;
  /** What its card says beside the figures. */
  readonly text: string;
}

export const EFFECTS = [
  'armour',
  'medkit',
  'blood',
  'ammo',
  'hot-rounds',
  'bore-round',
  'ghost-step',
  'blink',
  'stim',
  'key',
  // The house rule that adds the card says what it does.
  'house-rule',
] as const;
export type Effect = (typeof EFFECTS)[number];

export interface Gear extends Look {
  readonly name: string;
  readonly effect: Effect;
  /** Wounds, dice, walls or squares, as its effect has it. */
  readonly amount: number;
  /** The colour of a key card. */
  readonly team?: Team;
  /** How many are in the deck. With none, it comes from an endless supply. */
  readonly copies: number;
  readonly text: string;
}

export const PERKS = ['fireproof', 'sure-footed', 'keen-eyed', 'heavy-handed', 'hot-blooded', 'second-wind'] as const;
export type Perk = (typeof PERKS)[number];

export interface PerkTerms {
  /** What it adds: dice, cards, squares, heat or points. */
  readonly amount: number;
  /** Whether the dice of `fireproof` count against blasts too. */
  readonly blasts?: boolean;
  /** The heat that a weapon must cost for the dice of `heavy-handed` to count. */
  readonly leastHeat?: number;
  readonly text: string;
}

/** What a fighter is made of. */
export interface Build {
  /** The printed health. */
  readonly health: number;
  readonly speed: number;
  readonly accuracy: number;
  readonly perk: Perk;
}

export interface FighterFrame extends Build {
  readonly name: string;
}

export interface Entrant {
  /** `null` in a free-for-all. */
  readonly team: Team | null;
  /** A frame's id, or points shared by hand. With `null`, a frame is dealt at random. */
  readonly build: string | Build | null;
}

export const NUMBER_NAMES = [
  'stride',
  'heat',
  'overheatWoundsOn',
  'healthDice',
  'damagePerWound',
  'blastFalloff',
  'acidDice',
  'lavaDice',
  'barrelDice',
  'barrelBlast',
  'pourEvery',
  'leverHeat',
  'shoveHeat',
  'longestVault',
  'vaultPerSquare',
  'crateCards',
  'crateRounds',
  'weaponLimit',
  'gearLimit',
  'flagRounds',
  'truceRounds',
  'scoreOnTurn',
  'equalTurns',
  'target',
  'rounds',
] as const;
export type Numbers = Readonly<Record<(typeof NUMBER_NAMES)[number], number>>;

/** The map, numbers and cards that a bout begins with. They are saved with it, so retuning leaves old bouts alone. */
export interface Content {
  /** As it is played: the features of rules that are off have been taken out. */
  readonly arena: Arena;
  /** How many teams there are; 0 in a free-for-all. */
  readonly teams: number;
  /** By seat. */
  readonly entrants: readonly Entrant[];
  /** Whether each fighter's first spawn is dealt rather than chosen. */
  readonly randomSpawns: boolean;
  readonly numbers: Numbers;
  readonly frames: Readonly<Record<string, FighterFrame>>;
  readonly perks: Readonly<Record<Perk, PerkTerms>>;
  readonly weapons: Readonly<Record<Card, Weapon>>;
  readonly gear: Readonly<Record<Card, Gear>>;
}

/** What every fighter enters with, and never drops. */
export const SIDEARM = 'rivet-gun';
/** The plate that every fighter enters with. */
export const SPAWN_PLATE = 'spawn-plate';
/** The card of a blood counter. */
export const BLOOD = 'blood';
