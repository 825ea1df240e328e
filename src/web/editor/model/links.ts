import { squaresOf, TELEPORTER_LETTERS, TELEPORTER_NUMBERS, tileAt } from '../../../games/slagpit/arena/index.ts';
import type { Arena, Square, Tile } from '../../../games/slagpit/arena/index.ts';
import type { Brush } from './brush.ts';
import { noRoom, type Draft } from './draft.ts';
import { apart } from './mirror.ts';
import type { Mirror } from './mirror.ts';

/* The tools that join one place to another. A drag makes the whole link; so do two taps. */

/** A stroke of one of these tools, with its two ends. */
export interface Link {
  readonly draft: Draft;
  readonly mirrors: readonly Mirror[];
  readonly from: Square;
  readonly to: Square;
}

const letterOf = (tile: Tile) => (tile.kind === 'teleporter' ? tile.letter : undefined);
const numberOf = (tile: Tile) => ('number' in tile ? tile.number : undefined);

function lettersUsed(arena: Arena, times: number): string[] {
  const letters = arena.squares.map(letterOf);
  return TELEPORTER_LETTERS.filter((letter) => letters.filter((other) => other === letter).length === times);
}

export function linkTeleporters({ draft, mirrors, from, to }: Link, { network }: Brush): void {
  const free = lettersUsed(draft.base, 0);
  const waiting = from === to ? lettersUsed(draft.base, 1)[0] : undefined;
  for (const mirror of apart(mirrors, [from, to])) {
    const joined = letterOf(tileAt(draft.base, mirror.square(from)));
    // The copies of one tap share a letter, so that they lead to each other.
    const paired = joined ?? waiting ?? (from === to ? free[0] : free.shift());
    const letter = network === 'pairs' ? paired : network;
    if (letter === undefined) throw noRoom(TELEPORTER_LETTERS.length, 'pairs');
    for (const end of [from, to]) draft.setTile(mirror.square(end), { kind: 'teleporter', ...(letter && { letter }) });
  }
}

export function linkOneWay({ draft, mirrors, from, to }: Link, { team }: Brush): void {
  const { base } = draft;
  const numberAt = (square: Square) => numberOf(tileAt(base, square));
  const free = TELEPORTER_NUMBERS.filter((number) => !base.squares.some((tile) => numberOf(tile) === number));
  const exits = squaresOf(base, 'exit').map(numberAt);
  const waiting = squaresOf(base, 'entrance').filter((square) => square !== from && !exits.includes(numberAt(square)));
  const [entrance = from] = from === to ? waiting : [];
  for (const mirror of apart(mirrors, [entrance, to])) {
    const [start, end] = [mirror.square(entrance), mirror.square(to)];
    const known = tileAt(base, end).kind === 'exit' ? numberAt(end) : undefined;
    const number = known ?? (tileAt(base, start).kind === 'entrance' ? numberAt(start) : free.shift());
    if (number === undefined) throw noRoom(TELEPORTER_NUMBERS.length, 'one-way');
    if (entrance === from)
      draft.setTile(start, { kind: 'entrance', number, ...(team !== undefined && { team: mirror.team(team) }) });
    if (start !== end) draft.setTile(end, { kind: 'exit', number });
  }
}

/**
 * Taps lay a laser's triggers, and the first drag its field; so does a second tap on one of several triggers, which
 * makes a field of one square. After that a stroke from the laser adds to its field, and one into it adds a trigger.
 */
export function linkLaser({ draft, mirrors, from, to }: Link, squares: readonly Square[]): void {
  const { lasers } = draft.base;
  const laserAt = (square: Square) =>
    lasers.findIndex(({ triggers, field }) => triggers.includes(square) || field.includes(square));
  const waiting = lasers.find(({ field }) => field.length === 0)?.triggers[0];
  const touched = lasers[laserAt(from)];
  const owner = touched ? from : (waiting ?? (laserAt(to) >= 0 ? to : undefined));
  const isTap = squares.length === 1;
  const addsTrigger = !touched && (isTap || waiting === undefined);
  const makesField = isTap && touched?.field.length === 0 && touched.triggers.length > 1;
  for (const mirror of owner === undefined ? apart(mirrors, [from]) : mirrors) {
    const [start, field] = [mirror.square(from), squares.map((square) => mirror.square(square))];
    const index = owner === undefined ? draft.lasers.length : laserAt(mirror.square(owner));
    if (index < 0) continue;
    if (owner === undefined) draft.addToLaser(index, { triggers: [start], field });
    else if (makesField) draft.makeField(index, start);
    else draft.addToLaser(index, addsTrigger ? { triggers: [start] } : { field });
  }
}
