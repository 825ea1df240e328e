import type { Tone } from '../../../sound/index.ts';

const repeated = (tone: Tone, delays: number[]): Tone[] => delays.map((delay) => ({ ...tone, delay }));
const rising = (frequencies: number[]): Tone[] =>
  frequencies.map((frequency, step) => ({ frequency, seconds: 0.5, wave: 'triangle', gain: 0.07, delay: step * 0.1 }));

type Sound =
  'step' | 'die' | 'ping' | 'clang' | 'growl' | 'shot' | 'blast' | 'hurt' | 'water' | 'alarm' | 'gain' | 'deed';

export const SOUNDS: Readonly<Record<Sound, readonly Tone[]>> = {
  step: repeated({ frequency: 260, seconds: 0.08, wave: 'noise', gain: 0.25 }, [0, 0.16, 0.32]),
  die: repeated({ frequency: 1900, seconds: 0.03, wave: 'noise', gain: 0.15 }, [0, 0.07, 0.12]),
  ping: [
    { frequency: 1180, seconds: 1.4, gain: 0.06 },
    { frequency: 1170, seconds: 1.2, gain: 0.015, delay: 0.45 },
  ],
  clang: [311, 467, 739].map((frequency) => ({ frequency, seconds: 0.5, wave: 'triangle', gain: 0.035 })),
  growl: [92, 97].map((frequency) => ({ frequency, slideTo: 41, seconds: 0.9, wave: 'sawtooth', gain: 0.09 })),
  shot: [{ frequency: 2400, slideTo: 200, seconds: 0.22, wave: 'noise', gain: 0.5 }],
  blast: [
    { frequency: 500, slideTo: 50, seconds: 0.9, wave: 'noise', gain: 0.8 },
    { frequency: 90, slideTo: 30, seconds: 0.6, gain: 0.3 },
  ],
  hurt: [{ frequency: 190, slideTo: 70, seconds: 0.25, wave: 'square', gain: 0.06 }],
  water: [{ frequency: 180, slideTo: 900, seconds: 1.3, wave: 'noise', gain: 0.45 }],
  alarm: repeated({ frequency: 330, slideTo: 520, seconds: 0.45, wave: 'sawtooth', gain: 0.05 }, [0, 0.5]),
  gain: rising([523, 784]),
  deed: rising([392, 523, 659, 784]),
};
