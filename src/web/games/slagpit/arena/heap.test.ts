import { expect, test } from 'vitest';
import { CELL } from '../../../../art/slagpit/index.ts';
import { drawArena } from '../../../../games/slagpit/arena/index.ts';
import { placeInHeap } from './heap.ts';

const arena = drawArena(['+---+---+', '| .   C |', '+---+---+']);
const [FLOOR, CRATE] = [0, 1];

test('one thing on bare floor has the whole square', () => {
  expect(placeInHeap(arena, FLOOR, 0, 1)).toBe('');
});

test.each([1, 2, 6])('a heap of %i leaves the middle of a crate clear', (count) => {
  for (let index = 0; index < count; index++) {
    const [x = 0, y = 0, scale = 1] =
      placeInHeap(arena, CRATE, index, count)
        .match(/-?[\d.]+/g)
        ?.map(Number) ?? [];
    const covers = (start: number) => start < CELL / 2 && CELL / 2 < start + scale * CELL;
    expect(covers(x) && covers(y)).toBe(false);
  }
});
