import { must, type Rng } from '../../../kernel/index.ts';
import type { RoomId } from './world.ts';

export const LEVELS = 4;
const COLUMNS = 4;
const PASSAGES_BETWEEN_LEVELS = 2;

export const levelOf = (room: RoomId): number => Math.floor(room / COLUMNS) + 1;
export const columnOf = (room: RoomId): number => room % COLUMNS;

/** The order that settles ties: the lowest level, and then the leftmost. */
const byTies = (a: RoomId, b: RoomId): number => levelOf(b) - levelOf(a) || a - b;

/** Every room, in the order of ties. */
export const ROOMS: readonly RoomId[] = Array.from({ length: LEVELS * COLUMNS }, (_, room) => room).sort(byTies);

/** Each pair of adjacent rooms. A station's passages are bits by index into this. */
const PAIRS: readonly (readonly [RoomId, RoomId])[] = ROOMS.flatMap((room) => [
  ...(columnOf(room) < COLUMNS - 1 ? [[room, room + 1] as const] : []),
  ...(levelOf(room) < LEVELS ? [[room, room + COLUMNS] as const] : []),
]);

/** Look-up tables for one set of passages. Every list of rooms is in the order of ties. */
export interface Layout {
  readonly passages: number;
  readonly exits: readonly (readonly RoomId[])[];
  readonly distances: readonly (readonly number[])[];
}

/** The passages between the adjacent rooms that pass the test. */
export function passagesWhere(isOpen: (a: RoomId, b: RoomId) => boolean): number {
  return PAIRS.reduce((bits, [a, b], index) => (isOpen(a, b) ? bits | (1 << index) : bits), 0);
}

/** The bit of the passage that two rooms have or could have; 0 unless they are adjacent. */
export function passageBetween(a: RoomId, b: RoomId): number {
  const index = PAIRS.findIndex(([low, high]) => low === Math.min(a, b) && high === Math.max(a, b));
  return index < 0 ? 0 : 1 << index;
}

/** A random spanning tree and `extra` more passages, with at least two between each two levels. */
export function dealPassages(rng: Rng, extra: number): number {
  for (;;) {
    const groups = ROOMS.map((_, room) => room);
    const shafts = new Array<number>(LEVELS - 1).fill(0);
    let passages = 0;
    const open = (index: number): void => {
      const [a, b] = must(PAIRS[index]);
      passages |= 1 << index;
      if (b - a === COLUMNS) shafts[levelOf(a) - 1] = must(shafts[levelOf(a) - 1]) + 1;
    };
    const spare: number[] = [];
    for (const index of rng.shuffle(PAIRS.map((_, each) => each))) {
      const [from, to] = must(PAIRS[index]).map((room) => must(groups[room]));
      if (from === to) spare.push(index);
      else open(index);
      for (const room of ROOMS) if (groups[room] === from) groups[room] = must(to);
    }
    rng.shuffle(spare).slice(0, extra).forEach(open);
    if (shafts.every((count) => count >= PASSAGES_BETWEEN_LEVELS)) return passages;
  }
}

export function layOut(passages: number): Layout {
  const exits = ROOMS.map((): RoomId[] => []);
  PAIRS.forEach(([a, b], index) => {
    if (!(passages & (1 << index))) return;
    exits[a]?.push(b);
    exits[b]?.push(a);
  });
  for (const list of exits) list.sort(byTies);
  return { passages, exits, distances: exits.map((_, room) => distancesFrom(room, exits)) };
}

function distancesFrom(start: RoomId, exits: Layout['exits']): number[] {
  const distances = ROOMS.map(() => -1);
  distances[start] = 0;
  const queue = [start];
  for (const room of queue) {
    for (const next of must(exits[room])) {
      if (distances[next] !== -1) continue;
      distances[next] = must(distances[room]) + 1;
      queue.push(next);
    }
  }
  return distances;
}
