import { msg, type Language, type View } from '../../../../kernel/index.ts';
import { startIn, type HackMove, type HackView } from '../../../../puzzles/index.ts';
import { ruledGrid } from '../../../../cli/text.ts';
import type { RuleScreen } from '../../../../cli/terminal/screen.ts';

/** The puzzle, while the viewer is solving one. */
function drawHack({ rules, decisions }: Pick<View, 'rules' | 'decisions'>, language: Language): string | undefined {
  const hack = (rules['deep-hack']?.state as { hack?: HackView } | null | undefined)?.hack;
  if (!hack || decisions[0]?.kind !== 'hack') return undefined;
  const { grid, word, words, guesses } = hack;
  if (grid.length === 0) return language.word(msg('Type "start" to see the box and start the clock.'));
  return [
    ruledGrid(grid),
    ...guesses.map(({ word, likeness }) => msg('{word} shares {likeness}.', { word, likeness })),
    words.length > 0
      ? msg('Type the password: one of {words}.', { words: words.join(', ') })
      : word
        ? msg('Type the row and column at which {word} begins, such as "3 12".', { word })
        : msg('Type the row and column at which the word begins, such as "3 12".'),
  ]
    .map((line) => language.word(line))
    .join('\n');
}

function readHackMove(line: string, { locale }: Language): HackMove | undefined {
  const [, row, column] = /^(\d+)[\s,]+(\d+)$/.exec(line) ?? [];
  if (row) return { type: 'answer', row: Number(row), column: Number(column) };
  if (line === 'start') return startIn(locale);
  return /^[a-z]+$/i.test(line) ? { type: 'guess', word: line.toUpperCase() } : undefined;
}

export default { draw: drawHack, typed: readHackMove } satisfies RuleScreen;
