/** The numbers that a game is played with: today's, or those of release 0.1.0, which a retuning never changes. */
export const TUNINGS = ['standard', 'classic'] as const;
export type Tuning = (typeof TUNINGS)[number];
