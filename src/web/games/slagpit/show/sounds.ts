import { playTones, type Tone } from '../../../sound/index.ts';
import type { BoutEvent } from '../types.ts';

const noise = (frequency: number, slideTo: number, seconds: number, gain: number, delay = 0): Tone => ({
  wave: 'noise',
  frequency,
  slideTo,
  seconds,
  gain,
  delay,
});
const slide = (wave: OscillatorType, frequency: number, slideTo: number, seconds: number, gain = 0.08): Tone => ({
  wave,
  frequency,
  slideTo,
  seconds,
  gain,
});
const tune = (...notes: number[]): Tone[] =>
  notes.map((frequency, index) => ({ wave: 'triangle', frequency, seconds: 0.2, gain: 0.1, delay: index * 0.08 }));

/** Metal rings at partials that are no multiples of one another. */
const clang = (frequency: number): Tone[] =>
  [1, 2.76, 5.4].map((partial) => ({ frequency: frequency * partial, seconds: 0.35 / partial, gain: 0.08 }));

const WARP = [slide('sine', 220, 1400, 0.28)];
const MOVES = {
  step: [noise(320, 160, 0.05, 0.25)],
  carry: [slide('sawtooth', 70, 95, 0.13, 0.05)],
  vault: [noise(500, 1800, 0.25, 0.15)],
  push: [noise(700, 200, 0.2, 0.25)],
  spawn: WARP,
  teleport: WARP,
  blink: WARP,
};

function tonesOf({ type, data }: BoutEvent): readonly Tone[] {
  switch (type) {
    case 'roll':
      return [0, 0.05, 0.12].map((delay) => noise(2600, 1700, 0.03, 0.16, delay));
    case 'moved':
      return MOVES[data.how];
    case 'shot-landed':
      return [
        noise(2200, 300, 0.16, 0.5),
        slide('square', 420, 70, 0.1, 0.06),
        ...(data.hit ? [] : [slide('sine', 2400, 900, 0.3, 0.03)]),
      ];
    case 'burst':
      return [noise(600, 50, 0.7, 0.9), slide('sine', 110, 30, 0.5, 0.35)];
    case 'shoved':
    case 'wounded':
      return [slide('triangle', 190, 55, 0.18, 0.3)];
    case 'cancelled':
    case 'lever-pulled':
    case 'mine-laid':
      return clang(type === 'cancelled' ? 620 : 240);
    case 'fragged':
      return [slide('sawtooth', 300, 40, 0.55, 0.11), noise(900, 100, 0.4, 0.4)];
    case 'healed':
    case 'crate-opened':
    case 'card':
      return tune(523, 784);
    case 'flag':
      return tune(392, 523, 659, 784);
    case 'scored':
      return data.points > 0 ? tune(659, 988) : tune(330, 233);
    case 'round-began':
      return clang(data.glowing ? 150 : 330);
    case 'pour-began':
      return [slide('sawtooth', 110, 165, 0.8, 0.07), noise(200, 900, 1.1, 0.5)];
    default:
      return [];
  }
}

/** Plays an event's sound, and says whether it has one. */
export function sound(cue: BoutEvent): boolean {
  const tones = tonesOf(cue);
  playTones(...tones);
  return tones.length > 0;
}
