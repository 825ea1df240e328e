import { must, type Tuning } from '../../../kernel/index.ts';
import type { Mode } from '../arena/index.ts';
import { changed, reworded } from './card-text.ts';
import { GEAR, WEAPONS } from './cards.ts';
import {
  SPAWN_PLATE,
  type Card,
  type Content,
  type Gear,
  type Numbers,
  type Perk,
  type PerkTerms,
  type Weapon,
} from './content.ts';
import { FRAMES, PERK_TERMS } from './frames.ts';
import { NUMBERS, TARGETS } from './numbers.ts';

export interface Figures extends Pick<Content, 'frames' | 'perks' | 'weapons' | 'gear'> {
  readonly numbers: Omit<Numbers, 'target'>;
  /** The score that wins. */
  readonly targets: Readonly<Record<Mode, number>>;
  /** The printed health of a fighter who puts so many points into it. */
  readonly healthFor: (points: number) => number;
}

/** These never change. A new number joins them with the value that plays as before, which older saves then take. */
const CLASSIC: Figures = {
  numbers: NUMBERS,
  targets: TARGETS,
  frames: FRAMES,
  perks: PERK_TERMS,
  weapons: WEAPONS,
  gear: GEAR,
  healthFor: (points) => points,
};

/** By points. A build has any perk to choose from, so it is no sturdier than the frame that is most like it. */
const BUILD_HEALTH: Readonly<Record<number, number>> = { 3: 4, 4: 5, 5: 8 };

const FRAME_HEALTH: Readonly<Record<string, number>> = {
  puddler: 6,
  runner: 4,
  assayer: 5,
  anvil: 9,
  stoker: 6,
  rigger: 7,
};

const PERK_CHANGES: Readonly<Partial<Record<Perk, Partial<PerkTerms>>>> = {
  'heavy-handed': { leastHeat: 2 },
  'second-wind': { amount: 1 },
};

const WEAPON_CHANGES: Readonly<Record<Card, Partial<Weapon>>> = {
  'cutting-torch': { dice: 6, heat: 2 },
  'slag-scatterer': { dice: 6, copies: 3 },
  'drum-scatterer': { copies: 3 },
  'arc-repeater': { copies: 3 },
  'survey-rail': { copies: 3 },
  'rebar-launcher': { copies: 3 },
  'forge-cannon': { copies: 3 },
  // The one card that can deal four times a printed health, which is overkill under the blood counters rule.
  'crucible-bomb': { dice: 16, blast: 1, bonus: 4, copies: 1 },
  'seeker-crucible': { dice: 7, bonus: 1, copies: 1 },
  'last-shift-vest': { copies: 1 },
  'dart-gun': { dice: 4, copies: 4 },
};

const GEAR_CHANGES: Readonly<Record<Card, Partial<Gear>>> = {
  plate: { amount: 3, copies: 4 },
  [SPAWN_PLATE]: { amount: 3 },
  medkit: { copies: 6 },
  'bore-round': { copies: 5 },
  'ghost-step': { copies: 4 },
  blink: { copies: 6 },
};

/** What a new bout is played with: the classic figures, and what differs from them. */
export const STANDARD: Figures = reworded({
  numbers: {
    ...NUMBERS,
    stride: 4,
    damagePerWound: 5,
    overheatWoundsOn: 3,
    // These four make every place in the turn order alike, on any arena and at any size.
    truceRounds: 1,
    crateRounds: 1,
    scoreOnTurn: 1,
    equalTurns: 1,
  },
  targets: { ...TARGETS, 'free-for-all': 4 },
  frames: changed(FRAMES, (_, id) => ({ health: FRAME_HEALTH[id] })),
  perks: changed(PERK_TERMS, (_, perk) => PERK_CHANGES[perk]),
  weapons: changed(WEAPONS, (_, card) => WEAPON_CHANGES[card]),
  gear: changed(GEAR, (_, card) => GEAR_CHANGES[card]),
  healthFor: (points) => must(BUILD_HEALTH[points]),
});

export const FIGURES: Readonly<Record<Tuning, Figures>> = { standard: STANDARD, classic: CLASSIC };

export function numbersOf(tuning: Tuning, mode: string): Numbers {
  const { numbers, targets } = FIGURES[tuning];
  return { ...numbers, target: targets[mode as Mode] };
}
