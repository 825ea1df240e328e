import type { GameDefinition } from '../../../kernel/index.ts';

export const MODES: GameDefinition['modes'] = [
  {
    id: 'co-op',
    title: 'Co-op',
    text: 'One objective for each of the crew. All win if every one is met and someone survives.',
    seats: { min: 2, max: 5, default: 3 },
  },
  {
    id: 'solo',
    title: 'Solo',
    text: 'Alone in the station, with two objectives. Meet both, and survive.',
    seats: { min: 1, max: 1, default: 1 },
  },
  {
    id: 'semi-co-op',
    title: 'Semi co-op',
    text: 'Each has a secret objective, and wins by meeting it and surviving.',
    seats: { min: 2, max: 5, default: 4 },
  },
];

/** The modes in which objectives are shared, and all win or lose together. */
export const SHARED_MODES: readonly string[] = ['solo', 'co-op'];
