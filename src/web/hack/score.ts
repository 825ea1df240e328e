import type { Tone } from '../sound/index.ts';

/** Semitones above the root: a Phrygian figure, whose flat second never settles. */
const FIGURE = [0, 7, 12, 1, 0, 8, 12, 7];
const ROOT_HERTZ = 110;

const pitch = (semitones: number): number => ROOT_HERTZ * 2 ** (semitones / 12);

/** `tension` runs from 0, at Start, to 1, when time is up. */
export function beatSeconds(tension: number): number {
  return 0.36 - 0.24 * tension;
}

/** As tension grows the key climbs, a pulse joins in, and last an alarm. */
export function notesOf(beat: number, tension: number): Tone[] {
  const key = Math.floor(tension * 5);
  const step = FIGURE[beat % FIGURE.length] ?? 0;
  const notes: Tone[] = [{ frequency: pitch(key + step), seconds: 0.22, wave: 'triangle', gain: 0.1 + 0.08 * tension }];
  if (beat % 16 === 0) notes.push({ frequency: pitch(43), seconds: 1.6, wave: 'sine', gain: 0.05 });
  if (beat % (tension > 0.4 ? 2 : 4) === 0) {
    notes.push({ frequency: pitch(key - 12), seconds: 0.3, wave: 'sawtooth', gain: 0.07 });
  }
  if (tension > 0.8) notes.push({ frequency: pitch(36 + (beat % 2)), seconds: 0.06, wave: 'square', gain: 0.03 });
  return notes;
}

const run = (semitones: number[], wave: OscillatorType, gain: number): Tone[] =>
  semitones.map((step, index) => ({ frequency: pitch(step), seconds: 0.45, wave, gain, delay: index * 0.11 }));

export const GRANTED: Tone[] = run([24, 28, 31, 36], 'triangle', 0.14);
export const REFUSED: Tone[] = run([6, 5, 0, -6], 'sawtooth', 0.09);
export const WRONG_GUESS: Tone[] = run([6, 0], 'square', 0.04);
