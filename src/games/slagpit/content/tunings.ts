import type { Tuning } from '../../../kernel/index.ts';
import type { Mode } from '../arena/index.ts';
import { GEAR, WEAPONS } from './cards.ts';
import type { Content, Numbers } from './content.ts';
import { FRAMES, PERK_TERMS } from './frames.ts';
import { NUMBERS, TARGETS } from './numbers.ts';

interface Figures extends Pick<Content, 'frames' | 'perks' | 'weapons' | 'gear'> {
  readonly numbers: Omit<Numbers, 'target'>;
  /** The score that wins. */
  readonly targets: Readonly<Record<Mode, number>>;
}

/** These never change. A new number joins them with the value that plays as before, which older saves then take. */
const CLASSIC: Figures = {
  numbers: NUMBERS,
  targets: TARGETS,
  frames: FRAMES,
  perks: PERK_TERMS,
  weapons: WEAPONS,
  gear: GEAR,
};

/** What a new bout is played with. To retune the game, override the classic figures here. */
export const STANDARD: Figures = { ...CLASSIC };

export const FIGURES: Readonly<Record<Tuning, Figures>> = { standard: STANDARD, classic: CLASSIC };

export function numbersOf(tuning: Tuning, mode: string): Numbers {
  const { numbers, targets } = FIGURES[tuning];
  return { ...numbers, target: targets[mode as Mode] };
}
