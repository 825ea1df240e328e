import { randomInt } from 'node:crypto';
import { existsSync } from 'node:fs';
import { Option, type Command } from 'commander';
import {
  english,
  findName,
  LEVELS,
  PLAYERS,
  readRuleSet,
  RULE_SET_LIMITS,
  rulesAsked,
  SETUP_LIMITS,
  TUNINGS,
  withSettings,
  type GameDefinition,
  type OptionRequest,
  type Player,
  type RuleData,
  type RuleSelection,
  type Seed,
  type SetupRequest,
  type Tuning,
} from '../kernel/index.ts';
import { readInput } from './files.ts';
import { repeatable, seedFlag, splitList, wholeNumber } from './flags.ts';
import { printWarning, type Host } from './host.ts';
import { openArena } from './open-arena.ts';
import { openBook } from './open-book.ts';
import { pluginFlag, type PluginFlag } from './plugins.ts';

export interface RuleFlags {
  readonly rules?: string;
  readonly set?: readonly string[];
  readonly tuning?: Tuning;
}

export interface GameFlags extends RuleFlags, PluginFlag {
  readonly mode?: string;
  readonly seats?: readonly string[];
  readonly players?: number;
  readonly map?: string;
  readonly seed?: Seed;
}

export function addRuleFlags(command: Command): Command {
  return command
    .option('--rules <rules>', 'all (those that fit the mode; the default), none, a list of ids, or a rule-set file')
    .option(
      '--set <rule.option=value>',
      'set an option of a rule, or base.NAME for a base number (repeatable)',
      repeatable,
    );
}

/** Adds the argument and the flags that set a game up. */
export function addGameFlags(command: Command): Command {
  const players = new Option('--players <n>', 'that many heuristic bots')
    .argParser(wholeNumber(1, SETUP_LIMITS.seats))
    .conflicts('seats');
  return addRuleFlags(command.argument('<game>', 'slagpit or brinelock'))
    .option('--mode <mode>', 'free-for-all, teams, domination, capture-the-flag; solo, co-op, semi-co-op')
    .option(
      '--seats <list>',
      'who plays, with commas between: human, random, heuristic, search[:easy|normal|hard]',
      repeatable,
    )
    .addOption(players)
    .option('--map <map>', "a built-in arena's name, or a file")
    .option('--tuning <tuning>', 'standard (the default), or classic: the numbers of release 0.1.0', (name) =>
      findName('tuning', name, TUNINGS),
    )
    .option('--seed <seed>', 'an integer or a word; by default a random one', seedFlag)
    .addOption(pluginFlag());
}

export async function requestFrom(host: Host, definition: GameDefinition, flags: GameFlags): Promise<SetupRequest> {
  const chosen = await rulesFrom(host, definition, flags);
  const seats = flags.players ? Array<Player>(flags.players).fill('heuristic') : flags.seats && seatsFrom(flags.seats);
  return {
    ...chosen,
    mode: flags.mode ?? chosen.mode ?? otherModeFor(definition, seats?.length),
    seats,
    seed: flags.seed ?? randomInt(1_000_000_000),
    settings: {
      ...(flags.tuning && { tuning: flags.tuning }),
      ...(flags.map !== undefined && { map: await mapFrom(host, flags.map) }),
    },
  };
}

/** A mode for a number of seats that the default one does not take, so that `--players 1` needs no `--mode solo`. */
function otherModeFor({ modes }: GameDefinition, count: number | undefined): string | undefined {
  const mode = modes.find(({ seats }) => count === undefined || (count >= seats.min && count <= seats.max));
  return mode === modes[0] ? undefined : mode?.id;
}

function seatsFrom(lists: readonly string[]): SetupRequest['seats'] {
  return splitList(lists).map((seat) => {
    const [player = '', level] = seat.split(':');
    return {
      player: findName('kind of player', player, PLAYERS),
      level: level === undefined ? undefined : findName('level', level, LEVELS),
    };
  });
}

function namesFile(text: string): boolean {
  return /[./\\]/.test(text);
}

export async function rulesFrom(
  host: Host,
  definition: GameDefinition,
  { rules = 'all', set = [], tuning }: RuleFlags,
): Promise<{ mode?: string; rules: RuleSelection; options: OptionRequest; own?: readonly RuleData[] }> {
  const keyword = rules.trim().toLowerCase();
  if (keyword === 'all' || keyword === 'none') return { rules: keyword, options: withSettings({}, set) };
  const isRule = definition.rules.some(({ id }) => id === keyword);
  if (!namesFile(rules) && (isRule || !existsSync(rules))) {
    return { rules: splitList([rules]), options: withSettings({}, set) };
  }
  if (await openBook(rules)) {
    printWarning(host, `${rules}: A rulebook is for a real table, so none of its rules acts in ${definition.title}.`);
    return { rules: 'none', options: withSettings({}, set) };
  }
  const file = await readInput(rules, RULE_SET_LIMITS, (bytes) => readRuleSet(bytes, definition, tuning));
  for (const warning of file.warnings) printWarning(host, `${rules}: ${english(warning)}`);
  const { options, ...asked } = rulesAsked(file.isAll ? { ...file, rules: {} } : file);
  return { ...asked, ...(file.isAll && { rules: 'all' }), mode: file.mode, options: withSettings(options, set) };
}

/** A built-in arena's name as it is, or the arena in a file. */
async function mapFrom(host: Host, map: string): Promise<unknown> {
  return namesFile(map) || existsSync(map) ? openArena(map, (warning) => printWarning(host, warning)) : map;
}
