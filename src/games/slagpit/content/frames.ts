import { perkText } from './card-text.ts';
import type { Content } from './content.ts';
import { NUMBERS } from './numbers.ts';

export const FRAMES: Content['frames'] = {
  puddler: { name: 'Puddler', health: 4, speed: 2, accuracy: 2, perk: 'fireproof' },
  runner: { name: 'Runner', health: 3, speed: 3, accuracy: 2, perk: 'sure-footed' },
  assayer: { name: 'Assayer', health: 3, speed: 2, accuracy: 3, perk: 'keen-eyed' },
  anvil: { name: 'Anvil', health: 5, speed: 1, accuracy: 2, perk: 'heavy-handed' },
  stoker: { name: 'Stoker', health: 4, speed: 3, accuracy: 1, perk: 'hot-blooded' },
  rigger: { name: 'Rigger', health: 4, speed: 1, accuracy: 3, perk: 'second-wind' },
};

export const PERK_TERMS: Content['perks'] = {
  fireproof: { amount: 2, blasts: true, text: perkText('fireproof', 2, NUMBERS) },
  'sure-footed': { amount: 1, text: perkText('sure-footed', 1, NUMBERS) },
  'keen-eyed': { amount: 1, text: perkText('keen-eyed', 1, NUMBERS) },
  'heavy-handed': { amount: 1, text: perkText('heavy-handed', 1, NUMBERS) },
  'hot-blooded': { amount: 1, text: perkText('hot-blooded', 1, NUMBERS) },
  'second-wind': { amount: 2, text: perkText('second-wind', 2, NUMBERS) },
};

/** The terms on which a player shares points by hand. */
export const BUILD_LIMITS = {
  points: 8,
  health: { min: 3, max: 5 },
  speed: { min: 1, max: 3 },
  accuracy: { min: 1, max: 3 },
} as const;
