import fc from 'fast-check';
import {
  ALL_EDGES,
  ALL_TILES,
  AUTOMATIC_KINDS,
  DIRECTIONS,
  edgeCount,
  edgeIndex,
  emptyArena,
  FLOOR,
  listEdges,
  MODES,
  MOUNT_KINDS,
} from './index.ts';
import type { Arena } from './index.ts';
import { isFrame } from './plan.ts';

/** Small arenas with any pieces anywhere, playable or not. */
export const anyArena: fc.Arbitrary<Arena> = fc
  .record({ width: fc.integer({ min: 1, max: 7 }), height: fc.integer({ min: 1, max: 7 }) })
  .chain((size) => {
    const area = size.width * size.height;
    const exactly = <Item>(count: number, usual: Item, others: readonly Item[]) =>
      fc.array(fc.oneof({ arbitrary: fc.constant(usual), weight: 3 }, fc.constantFrom(...others)), {
        minLength: count,
        maxLength: count,
      });
    const few = <Item>(item: fc.Arbitrary<Item>) => fc.array(item, { maxLength: 2 });
    const square = fc.nat(area - 1);
    const squares = fc.uniqueArray(square, { minLength: 1, maxLength: 3 });
    const facing = fc.constantFrom(...DIRECTIONS);
    return fc
      .record({
        name: fc.string({ unit: 'grapheme', minLength: 1, maxLength: 8 }),
        description: fc.oneof(fc.string(), fc.constant('Two lines,\n  "quoted" & <marked>')),
        modes: fc.subarray([...MODES], { minLength: 1 }),
        squares: exactly(area, FLOOR, ALL_TILES),
        edges: exactly(edgeCount(size), null, [...ALL_EDGES.slice(0, 5), ...ALL_EDGES]),
        lasers: few(fc.record({ triggers: squares, field: squares })),
        mounts: few(fc.record({ kind: fc.constantFrom(...MOUNT_KINDS), body: square, firing: square, facing })),
        automaticWeapons: few(fc.record({ kind: fc.constantFrom(...AUTOMATIC_KINDS), body: square, facing })),
      })
      .map((parts) => withoutFrame({ ...emptyArena(size), ...parts }));
  });

function withoutFrame(arena: Arena): Arena {
  const edges = [...arena.edges];
  for (const { square, side, edge } of listEdges(arena)) {
    if (isFrame(arena, square, side, edge)) edges[edgeIndex(arena, square, side)] = null;
  }
  return { ...arena, edges };
}
