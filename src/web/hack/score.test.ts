import { expect, test } from 'vitest';
import { beatSeconds, notesOf } from './score.ts';

const bar = (tension: number) => Array.from({ length: 16 }, (_, beat) => notesOf(beat, tension)).flat();

test('the soundtrack grows faster, higher and denser as time runs out', () => {
  for (const [earlier, later] of [
    [0, 0.5],
    [0.5, 0.95],
  ] as const) {
    expect(beatSeconds(later)).toBeLessThan(beatSeconds(earlier));
    expect(bar(later)[0]!.frequency).toBeGreaterThan(bar(earlier)[0]!.frequency);
    expect(bar(later).length).toBeGreaterThan(bar(earlier).length);
  }
});
