import { squaresOf, TELEPORTER_LETTERS, TELEPORTER_NUMBERS, tileAt } from '../../../games/slagpit/arena/index.ts';
import type { Arena, Square, Tile } from '../../../games/slagpit/arena/index.ts';
import type { Brush } from './brush.ts';
import type { Draft } from './draft.ts';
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
    if (number === undefined) return;
    if (entrance === from)
      draft.setTile(start, { kind: 'entrance', number, ...(team !== undefined && { team: mirror.team(team) }) });
    if (start !== end) draft.setTile(end, { kind: 'exit', number });
  }
}

/**
 * A stroke from a laser adds to its field, and one into a field gives that laser another trigger. Any other stroke
 * is the field of a trigger that has none yet, or else a new trigger followed by its field.
 */
export function linkLaser({ draft, mirrors, from, to }: Link, squares: readonly Square[]): void {
  const laserAt = (square: Square) =>
    draft.base.lasers.findIndex(({ triggers, field }) => triggers.includes(square) || field.includes(square));
  const waiting = draft.base.lasers.find(({ field }) => field.length === 0)?.triggers[0];
  const owner = laserAt(from) >= 0 ? from : waiting;
  const addsTrigger = owner === undefined && laserAt(to) >= 0;
  for (const mirror of owner === undefined ? apart(mirrors, [from]) : mirrors) {
    const copy = squares.map((square) => mirror.square(square));
    const triggers = copy.slice(0, 1);
    const index = laserAt(mirror.square(owner ?? to));
    if (owner === undefined && !addsTrigger) draft.addToLaser(draft.lasers.length, { triggers, field: copy });
    else if (index >= 0) draft.addToLaser(index, addsTrigger ? { triggers } : { field: copy });
  }
}
