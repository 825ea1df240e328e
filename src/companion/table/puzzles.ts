// The deep-hack puzzles that a group's own rules set. Each player can be at one.
import { msg, must, type Rng, type Seat } from '../../kernel/index.ts';
import { hackObstacle, openHack, playHack, redealHack, viewHack } from '../../puzzles/index.ts';
import type { Hack, HackSettings, HackView } from '../../puzzles/index.ts';
import { deed, type Deed, type Doing } from './deed.ts';
import { field } from './field.ts';
import { MOVE_FIELDS, moveOf, type Move } from './hack-moves.ts';
import type { SharedAids } from './tracker.ts';
import type { Table } from './types.ts';

export interface Puzzle {
  readonly id: number;
  readonly seat: Seat;
  /** What set it, and is told how it ends. */
  readonly source: string;
  readonly title: string;
  hack: Hack;
}

/** What its solver's own screen shows. */
export interface PuzzleView {
  readonly title: string;
  readonly hack: HackView;
}

export const puzzleOf = (table: Table, seat: unknown): Puzzle | undefined =>
  table.world.puzzles?.find((puzzle) => puzzle.seat === seat);

const held = ({ table, seat }: Doing): Puzzle => must(puzzleOf(table, seat), 'a puzzle');

export function setPuzzle({ world }: Table, puzzle: Omit<Puzzle, 'id' | 'hack'>, settings: HackSettings): void {
  (world.puzzles ??= []).push({ ...puzzle, id: world.nextId++, hack: openHack(settings) });
}

export function viewPuzzle(table: Table, viewer: unknown): PuzzleView | undefined {
  const puzzle = puzzleOf(table, viewer);
  return puzzle && table.derived.deeds.has(puzzleMove.type)
    ? { title: puzzle.title, hack: viewHack(puzzle.hack) }
    : undefined;
}

export function redealPuzzles({ world }: Table, rng: Rng): void {
  for (const puzzle of world.puzzles ?? []) puzzle.hack = redealHack(puzzle.hack, rng);
}

export const puzzleMove: Deed<Move> = deed<Move>('puzzle-move', {
  label: 'Play the hack',
  place: 'none',
  final: true,
  when: ({ table, seat }) => puzzleOf(table, seat) !== undefined,
  fields: MOVE_FIELDS,
  refuse: (doing) => hackObstacle(held(doing).hack, moveOf(doing)),
  log: ({ table, seat, move }) => (move === 'start' ? msg('{name} starts a hack.', { name: table.name(seat) }) : ''),
  perform(doing) {
    held(doing).hack = playHack(held(doing).hack, moveOf(doing), doing.table.stream('puzzles'));
  },
});

/** Accepts the terminal's verdict or overrules it. Before Start, a failure only puts the puzzle away. */
export const settlePuzzle: Deed<{ success: boolean }> = deed('settle-puzzle', {
  label: 'Close the terminal',
  place: 'none',
  when: ({ table, seat }) => ['ready', 'over'].includes(puzzleOf(table, seat)?.hack.phase ?? ''),
  fields: { success: field.flag('Success') },
  log(doing) {
    const [{ title, hack }, name, { success }] = [held(doing), doing.table.name(doing.seat), doing];
    if (!success && !hack.outcome) return '';
    const result = success
      ? msg('{name} succeeds at “{title}”.', { name, title })
      : msg('{name} fails at “{title}”.', { name, title });
    return success === (hack.outcome === 'success')
      ? result
      : msg('{name} overrules the terminal. {result}', { name, result });
  },
  perform(doing) {
    const { table, seat, success } = doing;
    const { source, hack } = held(doing);
    table.world.puzzles = table.world.puzzles?.filter((puzzle) => puzzle.seat !== seat);
    if (success || hack.outcome) table.trigger('puzzleEnds', { source, who: seat, success });
  },
});

export const puzzles: SharedAids = {
  page: '',
  deeds: [puzzleMove, settlePuzzle],
  passTo: (table) => table.world.puzzles?.[0]?.seat,
  hacks: (table) =>
    (table.world.puzzles ?? []).flatMap(({ seat, hack }) => (hack.card ? [{ seat, hack: viewHack(hack) }] : [])),
};
