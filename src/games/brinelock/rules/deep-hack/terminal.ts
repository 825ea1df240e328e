import type { View } from '../../../../kernel/index.ts';
import type { HackMove, HackView } from '../../../../puzzles/index.ts';
import { ruledGrid } from '../../../../cli/text.ts';
import type { RuleScreen } from '../../../../cli/terminal/screen.ts';

/** The puzzle, while the viewer is solving one. */
function drawHack({ rules, decisions }: Pick<View, 'rules' | 'decisions'>): string | undefined {
  const hack = (rules['deep-hack']?.state as { hack?: HackView } | null | undefined)?.hack;
  if (!hack || decisions[0]?.kind !== 'hack') return undefined;
  const { grid, word, words, guesses } = hack;
  if (grid.length === 0) return 'Type "start" to see the box and start the clock.';
  return [
    ruledGrid(grid),
    ...guesses.map((guess) => `${guess.word} shares ${guess.likeness}.`),
    words.length > 0
      ? `Type the password: one of ${words.join(', ')}.`
      : `Type the row and column at which ${word ?? 'the word'} begins, such as "3 12".`,
  ].join('\n');
}

function readHackMove(line: string): HackMove | undefined {
  const [, row, column] = /^(\d+)[\s,]+(\d+)$/.exec(line) ?? [];
  if (row) return { type: 'answer', row: Number(row), column: Number(column) };
  if (line === 'start') return { type: 'start' };
  return /^[a-z]+$/i.test(line) ? { type: 'guess', word: line.toUpperCase() } : undefined;
}

export default { draw: drawHack, typed: readHackMove } satisfies RuleScreen;
