import { withTables } from '../../catalog/tables.ts';
import { findName, InputError, type GameDefinition, type RuleData } from '../../kernel/index.ts';
import {
  jsonSchemaOf,
  readRuleFile,
  referenceOf,
  RULE_FILE_LIMITS,
  workshopOf,
  writeRuleFile,
  type WordEntry,
} from '../../workshop/index.ts';
import { readInput, writeOutput } from '../files.ts';
import { JSON_FLAG, printResult, type CommandSetup, type JsonFlag } from '../host.ts';
import { pluginFlag, plugIn, type PluginFlag } from '../plugins.ts';
import { wrap } from '../text.ts';

interface OutputFlag {
  readonly output?: string;
}

const OUTPUT_FLAG = ['-o, --output <file>', 'the file to write; by default, standard output'] as const;

/** What can be had as data, by each id that it goes by. `undefined` is for a rule that is only code. */
function dataIn({ rules, workshop }: GameDefinition): [string, RuleData | undefined][] {
  const remixes = rules.flatMap(({ remix }) => remix ?? []);
  return [
    ...[...(workshop?.gallery ?? []), ...remixes].map((data): [string, RuleData] => [data.id, data]),
    ...rules.map(({ id, data, remix }): [string, RuleData | undefined] => [id, data ?? remix]),
  ];
}

function wordsText(words: readonly WordEntry[]): string {
  const entryOf = ({ id, says, about, gives }: WordEntry): string =>
    [`  ${id}`, says, about, gives.length > 0 ? `Gives ${gives.join(', ')}.` : '']
      .filter(Boolean)
      .map((line, index) => (index === 0 ? line : wrap(line, '      ')))
      .join('\n');
  const kinds = [...new Set(words.map(({ kind }) => kind))];
  return kinds.map((each) => [each, ...words.filter(({ kind }) => kind === each).map(entryOf)].join('\n')).join('\n\n');
}

export const rule: CommandSetup = (program, host) => {
  const command = program.command('rule').description('export and check house rules that are data');
  const write = async ({ output }: OutputFlag, text: string): Promise<unknown> =>
    output === undefined ? host.stdout.write(text) : writeOutput(output, text);

  command
    .command('export')
    .description('write a rule of the gallery, or the data form of a built-in one, to change and load with --plugin')
    .argument('<id>', 'its id')
    .option(...OUTPUT_FLAG)
    .addOption(pluginFlag())
    .option(...JSON_FLAG)
    .action(async (name: string, flags: OutputFlag & PluginFlag & JsonFlag) => {
      const { registry } = await plugIn(host, flags);
      const known = new Map((await Promise.all(registry.ids.map((id) => registry.load(id)))).flatMap(dataIn));
      const id = findName('house rule', name, [...known.keys()]);
      const data = known.get(id);
      if (!data) throw new InputError(`The rule "${id}" is written in code, and has no form as data.`);
      await write(flags, writeRuleFile(data));
      if (flags.output !== undefined) printResult(host, flags, data, () => `Wrote ${data.id} to ${flags.output}.`);
    });

  command
    .command('check')
    .description('say what a rule’s file does, or what is wrong with it')
    .argument('<file>', 'a rule, as JSON')
    .option(...JSON_FLAG)
    .action(async (path: string, flags: JsonFlag) => {
      const result = await readInput(path, RULE_FILE_LIMITS, async (bytes) => {
        const { game, data } = readRuleFile(bytes);
        const definition = await withTables(host.registry).load(game);
        const { rule: checked, problems } = workshopOf(definition).checkFor(definition, data);
        const { id } = checked ?? (data as { id?: unknown });
        const text = checked ? workshopOf(definition).compile(checked).text : '';
        return {
          id: typeof id === 'string' ? id : '',
          game: definition.id,
          text,
          problems: problems.map(({ path, message }) => ({ path, message })),
        };
      });
      const problems = result.problems.map(({ path: at, message }) => (at ? `At ${at}: ${message}` : message));
      printResult(host, flags, result, ({ id, game, text }) =>
        problems.length > 0 ? problems.join('\n') : `${id} (${game}) can be played.\n${wrap(text, '  ')}`,
      );
      if (problems[0]) throw new InputError(`${path} cannot be played. ${problems[0]}`);
    });

  command
    .command('words')
    .description('list the words that a game’s rules are made of')
    .argument('<game>', 'slagpit, brinelock or table')
    .option(...JSON_FLAG)
    .action(async (game: string, flags: JsonFlag) => {
      printResult(host, flags, referenceOf(workshopOf(await withTables(host.registry).load(game)).dialect), wordsText);
    });

  command
    .command('schema')
    .description('write the JSON Schema of a game’s rules')
    .argument('<game>', 'slagpit, brinelock or table')
    .option(...OUTPUT_FLAG)
    .action(async (game: string, flags: OutputFlag) => {
      const { dialect } = workshopOf(await withTables(host.registry).load(game));
      await write(flags, `${JSON.stringify(jsonSchemaOf(dialect))}\n`);
    });
};
