import { randomInt } from 'node:crypto';
import { findName, Rng, type Seed } from '../../kernel/index.ts';
import {
  DEFAULT_SETTINGS,
  LIKENESSES,
  makeDeduction,
  makeWordSearch,
  wordsOf,
  PUZZLES,
  solutionOf,
  type Deduction,
  type WordSearch,
} from '../../puzzles/index.ts';
import { seedFlag, wholeNumber } from '../flags.ts';
import { JSON_FLAG, printResult, type CommandSetup, type JsonFlag } from '../host.ts';
import { languageFlag, languageOf, type LanguageFlag } from '../language-flag.ts';
import { ruledGrid } from '../text.ts';

interface HackFlags extends JsonFlag, LanguageFlag {
  readonly puzzle: string;
  readonly likeness: string;
  readonly seed?: Seed;
  readonly count: number;
}

const MOST_PUZZLES = 5000;

export const hack: CommandSetup = (program, host) => {
  program
    .command('hack')
    .description('deal deep-hack puzzles, with their solutions')
    .option('--puzzle <kind>', PUZZLES.join(' or '), DEFAULT_SETTINGS.puzzle)
    .option(
      '--likeness <kind>',
      `how deduction's clues are counted: ${LIKENESSES.join(' or ')}`,
      DEFAULT_SETTINGS.likeness,
    )
    .option('--seed <seed>', 'an integer or a word; by default a random one', seedFlag)
    .option('--count <n>', `how many, up to ${MOST_PUZZLES}`, wholeNumber(1, MOST_PUZZLES), 1)
    .addOption(languageFlag())
    .option(...JSON_FLAG)
    .action(async (flags: HackFlags) => {
      const words = wordsOf((await languageOf(flags)).locale);
      const puzzle = findName('puzzle', flags.puzzle, PUZZLES);
      const likeness = findName('likeness', flags.likeness, LIKENESSES);
      const rng = Rng.from(flags.seed ?? randomInt(1_000_000_000));
      const spent: string[] = [];
      const cards = Array.from({ length: flags.count }, () => {
        const card =
          puzzle === 'deduction' ? makeDeduction(rng, likeness, spent, words) : makeWordSearch(rng, spent, words);
        spent.push(solutionOf(card));
        return card;
      });
      printResult(host, flags, cards, () => cards.map(cardText).join('\n\n'));
    });
};

function cardText(card: WordSearch | Deduction): string {
  return [
    ruledGrid(card.grid),
    'password' in card
      ? `Words: ${card.words.join(', ')}\nPassword: ${card.password}`
      : `${card.word} begins at row ${card.row}, column ${card.column}.`,
  ].join('\n');
}
