// The shelf as one file, and the reading of any file that can join it.
import * as z from 'zod/mini';
import {
  checkFormat,
  findName,
  InputError,
  listed,
  msg,
  must,
  parseWith,
  readJson,
  readRuleSet,
} from '../../../kernel/index.ts';
import { RULE_SET_FORMAT, RULE_SET_LIMITS, sortFields } from '../../../kernel/index.ts';
import type { FileLimits, GameDefinition, RuleData } from '../../../kernel/index.ts';
import { RULE_FORMAT } from '../../../workshop/language/check.ts';
import { readRuleFile } from '../../../workshop/workshop.ts';
import { inWords, t } from '../../app/language.ts';
import { checkedRule } from '../../rules/catalogue.ts';
import { fileOfSet, type Shelf } from './shelf.ts';

const FORMAT = { format: 'overrule-shelf', name: msg('a shelf'), version: 1 } as const;

/** A browser keeps about 5 MB for a site, so any shelf that it holds fits. */
export const SHELF_LIMITS: FileLimits = { bytes: 8 * 1024 * 1024, depth: RULE_SET_LIMITS.depth + 2, values: 1_000_000 };
const MOST_FILES = 5000;
const MOST_WARNINGS = 2;

/** A line for each entry, oldest first. One from a later release is there too, as it is. */
export function writeShelf({ rules, sets, unreadable }: Shelf): string {
  const entries = [...rules, ...sets].sort((a, b) => a.changed - b.changed);
  const files = [...entries.map(({ file }) => file), ...unreadable.flatMap(({ stored }) => stored ?? [])];
  const lines = files.map((file) => `    ${JSON.stringify(file)}`).join(',\n');
  return `{\n  "format": "${FORMAT.format}",\n  "version": ${FORMAT.version},\n  "files": [\n${lines}\n  ]\n}\n`;
}

export interface Imported {
  readonly files: readonly object[];
  readonly warnings: readonly string[];
}

const anyFields = z.record(z.string(), z.unknown());
const shelfSchema = z.object({ files: z.array(anyFields).check(z.maxLength(MOST_FILES)) });

/** A field's text, in any letter case. */
function fieldOf(data: unknown, name: string): string {
  const [, value] = Object.entries(parseWith(anyFields, data)).find(([key]) => key.toLowerCase() === name) ?? [];
  return typeof value === 'string' ? value.trim().toLowerCase() : '';
}

/**
 * What a rule's file, a rule set's or a shelf's adds to the shelf. Throws an `InputError` for a rule or a rule set that
 * cannot be played. In a shelf, such an entry is taken as it is, since it may only need a plug-in or a later release.
 */
export function readForShelf(file: Uint8Array | string, games: readonly GameDefinition[]): Imported {
  const data = readJson(file, SHELF_LIMITS);
  if (fieldOf(data, 'format') !== FORMAT.format) return readOne(file, data, games);
  checkFormat(data, FORMAT);
  const { files } = parseWith(shelfSchema, sortFields(data, ['format', 'version', 'files']).fields);
  const read = files.map((entry, index): Imported => {
    try {
      return readOne(JSON.stringify(entry), entry, games);
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
      return {
        files: [entry],
        warnings: [t('Item {index} is kept, but cannot be played. {cause}', { index: index + 1, cause: error.text })],
      };
    }
  });
  return {
    files: read.flatMap((each) => each.files),
    warnings: read.flatMap((each) => each.warnings).slice(0, MOST_WARNINGS),
  };
}

function readOne(file: Uint8Array | string, data: unknown, games: readonly GameDefinition[]): Imported {
  const formats = [RULE_FORMAT, RULE_SET_FORMAT, FORMAT].map(({ format }) => `"${format}"`);
  const kind = [RULE_FORMAT, RULE_SET_FORMAT].find(({ format }) => format === fieldOf(data, 'format'));
  if (!kind) {
    throw new InputError(
      msg('This is not a rule, a rule set or a shelf: its "format" should be {formats}.', {
        formats: listed(formats, 'or'),
      }),
    );
  }
  checkFormat(data, kind);
  const ids = games.map(({ id }) => id);
  const game = must(games[ids.indexOf(findName('game', fieldOf(data, 'game'), ids))]);
  if (kind === RULE_FORMAT) return { files: [checkedRule(game, readRuleFile(file).data as RuleData)], warnings: [] };
  const set = readRuleSet(file, game);
  return { files: [fileOfSet(set)], warnings: set.warnings.map(inWords) };
}
