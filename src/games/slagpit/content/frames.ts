import { english } from '../../../kernel/index.ts';
import { perkText } from './card-text.ts';
import type { Content, Perk, PerkTerms } from './content.ts';
import { NUMBERS } from './numbers.ts';

export const FRAMES: Content['frames'] = {
  puddler: { name: 'Puddler', health: 4, speed: 2, accuracy: 2, perk: 'fireproof' },
  runner: { name: 'Runner', health: 3, speed: 3, accuracy: 2, perk: 'sure-footed' },
  assayer: { name: 'Assayer', health: 3, speed: 2, accuracy: 3, perk: 'keen-eyed' },
  anvil: { name: 'Anvil', health: 5, speed: 1, accuracy: 2, perk: 'heavy-handed' },
  stoker: { name: 'Stoker', health: 4, speed: 3, accuracy: 1, perk: 'hot-blooded' },
  rigger: { name: 'Rigger', health: 4, speed: 1, accuracy: 3, perk: 'second-wind' },
};

function termsOf(perk: Perk, terms: Omit<PerkTerms, 'text'>): PerkTerms {
  return { ...terms, text: english(perkText(perk, terms, NUMBERS)) };
}

export const PERK_TERMS: Content['perks'] = {
  fireproof: termsOf('fireproof', { amount: 2, blasts: true }),
  'sure-footed': termsOf('sure-footed', { amount: 1 }),
  'keen-eyed': termsOf('keen-eyed', { amount: 1 }),
  'heavy-handed': termsOf('heavy-handed', { amount: 1 }),
  'hot-blooded': termsOf('hot-blooded', { amount: 1 }),
  'second-wind': termsOf('second-wind', { amount: 2 }),
};

/** The terms on which a player shares points by hand. */
export const BUILD_LIMITS = {
  points: 8,
  health: { min: 3, max: 5 },
  speed: { min: 1, max: 3 },
  accuracy: { min: 1, max: 3 },
} as const;
