import { parse } from 'node:path';
import { tidyName } from '../../kernel/index.ts';
import { readInput, writeOutput } from '../files.ts';
import { JSON_FLAG, printResult, printWarning, type CommandSetup, type JsonFlag } from '../host.ts';
import { columns } from '../text.ts';

interface ImportFlags extends JsonFlag {
  readonly output: string;
  readonly game?: string;
  readonly phases?: string;
}

export const rulebook: CommandSetup = (program, host) => {
  program
    .command('rulebook')
    .description('keep the house rules of any game')
    .command('import')
    .description('make a rulebook of a Markdown or text file')
    .argument('<file>', 'its headings, or titles in capitals, become rules')
    .requiredOption('-o, --output <file>', 'the rulebook to write')
    .option('--game <name>', 'the name of the game')
    .option('--phases <list>', 'the phases of a round, with commas between')
    .option(...JSON_FLAG)
    .action(async (file: string, flags: ImportFlags) => {
      const [{ bookOfSplit, readText, splitText, TEXT_LIMITS }, { makeBook, writeBook }] = await Promise.all([
        import('../../importers/rulebook/index.ts'),
        import('../../companion/book/book.ts'),
      ]);
      const name = tidyName(parse(file).name) || 'House rules';
      const made = await readInput(file, TEXT_LIMITS, (bytes) => bookOfSplit(splitText(readText(bytes)), name));
      const book = makeBook({ ...made.book, game: flags.game, phases: flags.phases?.split(',') });
      await writeOutput(flags.output, writeBook(book));
      const { warnings } = made;
      for (const warning of warnings) printWarning(host, warning);
      const rules = book.rules.map(({ id, title }) => ({ id, title }));
      printResult(host, flags, { title: book.title, rules, warnings }, () =>
        [`Wrote ${flags.output}: ${book.title}`, columns(rules.map(({ id, title }) => [id, title]))].join('\n'),
      );
    });
};
