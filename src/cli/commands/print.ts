import { ANY_MODE, BASE, definitionFor, findName, infoOf, InputError, msg, quote } from '../../kernel/index.ts';
import { readNumbers, selectRules, withSettings, type GameDefinition, type Language } from '../../kernel/index.ts';
import {
  chosenNumbers,
  chosenRule,
  freshCode,
  KIT_INFO,
  KITS,
  namesIn,
  PAPER_NAMES,
  PAPERS,
  PRINT_LIMITS,
  type ChosenRule,
  type KitInfo,
} from '../../print/request.ts';
import { deckCode } from '../../puzzles/index.ts';
import { checkWritable, writeOutput } from '../files.ts';
import { repeatable } from '../flags.ts';
import { addRuleFlags, rulesFrom, type RuleFlags } from '../game-flags.ts';
import { JSON_FLAG, printResult, printWarning, type CommandSetup, type Host, type JsonFlag } from '../host.ts';
import { openArena } from '../open-arena.ts';
import { openBook } from '../open-book.ts';
import { languageFlag, languageOf, type LanguageFlag } from '../language-flag.ts';
import { pluginFlag, plugIn, type PluginFlag } from '../plugins.ts';

interface PrintFlags extends LanguageFlag, JsonFlag, RuleFlags, PluginFlag {
  readonly output: string;
  readonly paper: string;
  readonly lowInk?: boolean;
  readonly backOffset: string;
  readonly square: string;
  readonly names?: readonly string[];
  readonly seed?: string;
  readonly map: string;
  readonly game?: string;
  readonly mode?: string;
  readonly title?: string;
}

const KIT_NAMES = [...KITS, 'rulebook'] as const;
const RULEBOOK: Pick<KitInfo, 'game' | 'heeds'> = { heeds: ['rules', 'backOffset'] };
const GAMES = ['slagpit', 'brinelock'];

export const print: CommandSetup = (program, host) => {
  const { min, max, usual } = PRINT_LIMITS.square;
  const command = program
    .command('print')
    .description('make a PDF to print and play')
    .argument('<kit>', KIT_NAMES.join(', '))
    .requiredOption('-o, --output <file>', 'the PDF to write')
    .option('--paper <size>', PAPER_NAMES.join(' or '), 'a4')
    .option('--low-ink', 'leave backgrounds white, and print pictures pale')
    .option('--back-offset <right,down>', 'move the backs by so many millimetres, such as 0.5,-1', '0,0')
    .option('--square <mm>', `the side of a square of the board, from ${min} to ${max}`, String(usual))
    .option('--names <list>', "the players' names for their markers, with commas between", repeatable)
    .option('--seed <seed>', "the hack deck's code; by default a fresh one")
    .option('--map <map>', "a built-in arena's name, or a file", 'casting-floor')
    .option('--game <game>', 'whose rules a player aid holds; by default both games’')
    .option('--title <game>', 'the name of your game, for the head of a player aid')
    .option('--mode <mode>', 'leave out the rules that do not fit this mode');
  addRuleFlags(command)
    .addOption(pluginFlag())
    .addOption(languageFlag())
    .option(...JSON_FLAG)
    .action(async (name: string, flags: PrintFlags) => {
      const kit = findName('kit', name, KIT_NAMES);
      const paper = findName('paper', flags.paper, PAPER_NAMES);
      const [x = 0, y = 0] = millimetres('--back-offset', flags.backOffset, '0.5,-1');
      const [square = usual] = millimetres('--square', flags.square, '25.4');
      const { registry } = await plugIn(host, flags);
      const { game = flags.game, heeds } = kit === 'rulebook' ? RULEBOOK : KIT_INFO[kit];
      const definitions = await Promise.all((game === undefined ? GAMES : [game]).map((id) => registry.load(id)));
      const language = await languageOf(flags);
      const book = kit === 'rulebook' || kit === 'player-aid' ? await openBook(flags.rules) : undefined;
      const rules = book
        ? (await import('../../print/book-rules.ts')).chosenOfBook(book, withSettings({}, flags.set ?? []))
        : await chosenRules(host, definitions, flags, language);
      const code = deckCode(flags.seed ?? freshCode(), language.locale);
      const [arena, names] = [
        await openArena(flags.map, (warning) => printWarning(host, warning)),
        (flags.names ?? []).flatMap(namesIn),
      ];
      await checkWritable(flags.output);

      const { printKit } = await import('../../print/index.ts');
      const lowInk = flags.lowInk === true;
      const { pdf, pages, warnings } = await printKit({
        kit,
        paper,
        rules,
        gameName: flags.title ?? (book?.game || book?.title),
        book: book ?? {
          title: language.word(msg('House rules')),
          game: definitions.map(({ title }) => title).join(', '),
          about: '',
          phases: [],
        },
        language,
        lowInk,
        backOffset: { x, y },
        square,
        names,
        code,
        arena,
      });
      await writeOutput(flags.output, pdf);
      for (const warning of warnings) printWarning(host, warning);
      const heeded = {
        ...(heeds.includes('code') && { code }),
        ...(heeds.includes('square') && { square }),
        ...(heeds.includes('backOffset') && { backOffset: { right: x, down: y } }),
      };
      const facts = [
        `${pages} × ${PAPERS[paper].title}`,
        heeded.code && `deck ${code}`,
        heeded.square && `squares of ${square} mm`,
        heeded.backOffset && (x || y) && `backs moved ${moved(x, 'right', 'left')} and ${moved(y, 'down', 'up')}`,
      ];
      const result = { kit, file: flags.output, paper, pages, ...heeded, warnings };
      printResult(
        host,
        flags,
        result,
        () => `Wrote ${flags.output}: ${facts.filter(Boolean).join(', ')}. Print it at 100%.`,
      );
    });
};

const moved = (by: number, forth: string, back: string) => `${Math.abs(by)} mm ${by < 0 ? back : forth}`;

/** As many numbers as `example` has. A comma is a decimal mark unless it is all that could part them. */
function millimetres(flag: string, text: string, example: string): number[] {
  const count = example.split(',').length;
  const bare = text.replace(/\s*mm/gi, '').replaceAll('−', '-').trim();
  const parts = [/\s*;\s*|,?\s+/, /\s*,\s*/]
    .map((mark) => bare.split(mark))
    .find((all) => all.length === count && all.every((part) => /^[+-]?\d*[.,]?\d+$/.test(part)));
  if (parts) return parts.map((part) => Number(part.replace(',', '.')));
  throw new InputError(`${flag} takes millimetres, such as ${example}, not ${quote(text)}.`);
}

/** With no mode given or implied by a rule-set file, every rule counts as fitting. */
async function chosenRules(
  host: Host,
  definitions: readonly GameDefinition[],
  flags: PrintFlags,
  language: Language,
): Promise<ChosenRule[]> {
  const modes = definitions.flatMap((definition) => definition.modes.map(({ id }) => id));
  const asked = flags.mode === undefined ? undefined : findName('mode', flags.mode, modes);
  const games = definitions.filter((definition) => !asked || definition.modes.some(({ id }) => id === asked));
  const all = games.flatMap(({ rules }) => rules);
  // A list may name the rules of either game, but a rule-set file, a gallery and base numbers are one game's.
  const read = async (game: GameDefinition): Promise<ChosenRule[]> => {
    const choice = await rulesFrom(host, { ...game, rules: all }, flags);
    const mode = asked ?? choice.mode;
    const { rules } = definitionFor({ ...game, rules: all }, choice);
    const ruleSet = selectRules(rules, mode ?? ANY_MODE, choice.rules, choice.options);
    return [
      ...chosenNumbers(game, readNumbers(game.numbers, choice.options[BASE]), language),
      ...rules.flatMap((rule) => (ruleSet[rule.id] ? chosenRule(infoOf(rule), ruleSet[rule.id] ?? {}, mode) : [])),
    ];
  };
  return Promise.any(games.map(read)).catch(({ errors }: AggregateError) => {
    throw errors[0];
  });
}
