import { availableParallelism } from 'node:os';
import { InvalidArgumentError, Option, type Command } from 'commander';
import { MOST_GAMES } from '../../lab/study.ts';
import { wholeNumber } from '../flags.ts';
import { addGameFlags, type GameFlags } from '../game-flags.ts';
import { JSON_FLAG, type JsonFlag } from '../host.ts';
import { languageFlag, type LanguageFlag } from '../language-flag.ts';

const MOST_WORKERS = 256;
export const USUAL_GAMES = 1000;

export interface LabFlags extends GameFlags, JsonFlag, LanguageFlag {
  readonly games?: number;
  /** In percentage points. */
  readonly precision?: number;
  readonly workers: number;
  readonly database?: string;
  readonly report?: string;
  readonly csv?: string;
  readonly app: string;
  readonly randomSpawns?: boolean;
}

function points(text: string): number {
  const number = Number(text.replace(/%$/, ''));
  if (number >= 0.1 && number <= 50) return number;
  throw new InvalidArgumentError('It is in percentage points, from 0.1 to 50: 2 means ±2 points.');
}

function address(text: string): string {
  if (/^https?:\/\//i.test(text) && URL.canParse(text)) return text;
  throw new InvalidArgumentError('It must be an address that begins http:// or https://.');
}

export function workersFlag(description: string): Option {
  return new Option('--workers <n>', description)
    .argParser(wholeNumber(1, MOST_WORKERS))
    .default(availableParallelism(), 'one for each core');
}

/** Adds the flags that every kind of study takes. */
export function addLabFlags(command: Command): Command {
  const precision = new Option(
    '--precision <points>',
    'play until each seat’s win rate, or its change, is known to within this, either way',
  );
  return addGameFlags(command)
    .option('--random-spawns', "deal each Slagpit fighter's first spawn at random")
    .option('--games <n>', `how many games to play on each side (default: ${USUAL_GAMES})`, wholeNumber(1, MOST_GAMES))
    .addOption(precision.argParser(points).conflicts('games'))
    .addOption(workersFlag('how many threads play; with --database, how many the workers have in all'))
    .option('--database <url>', 'send the games through this PostgreSQL database to "overrule worker" processes')
    .option('--report <file>', 'write a report as one HTML file')
    .option('--csv <file>', 'write the figures as CSV')
    .option('--app <url>', "the app's address, for the report's links to replays", address, 'http://127.0.0.1:4747/')
    .addOption(languageFlag())
    .option(...JSON_FLAG);
}
