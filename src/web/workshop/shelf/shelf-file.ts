// The shelf as one file, and the reading of any file that can join it.
import * as z from 'zod/mini';
import { checkFormat, findName, InputError, parseWith, readJson, readRuleSet } from '../../../kernel/index.ts';
import { RULE_SET_FORMAT, RULE_SET_LIMITS, sortFields } from '../../../kernel/index.ts';
import type { FileLimits, GameDefinition, RuleData } from '../../../kernel/index.ts';
import { RULE_FORMAT } from '../../../workshop/language/check.ts';
import { readRuleFile } from '../../../workshop/workshop.ts';
import { checkedRule } from '../../rules/catalogue.ts';
import { fileOfSet, type Shelf } from './shelf.ts';

const FORMAT = { format: 'overrule-shelf', name: 'a shelf', version: 1 } as const;

/** A browser keeps about 5 MB for a site, so any shelf that it holds fits. */
export const SHELF_LIMITS: FileLimits = { bytes: 8 * 1024 * 1024, depth: RULE_SET_LIMITS.depth + 2, values: 1_000_000 };
const MOST_FILES = 5000;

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

/**
 * What a rule's file, a rule set's or a shelf's adds to the shelf. Throws an `InputError` for a rule or a rule set that
 * cannot be played. A shelf's entries are taken as they are, since some may need a plug-in or a later release.
 */
export function readForShelf(file: Uint8Array | string, games: readonly GameDefinition[]): Imported {
  const data = readJson(file, SHELF_LIMITS);
  const field = (name: string): string => {
    const [, value] = Object.entries(parseWith(anyFields, data)).find(([key]) => key.toLowerCase() === name) ?? [];
    return typeof value === 'string' ? value.trim().toLowerCase() : '';
  };
  const ids = games.map(({ id }) => id);
  const gameCalled = (name: string): GameDefinition =>
    games[ids.indexOf(findName('game', name, ids))] as GameDefinition;

  switch (field('format')) {
    case RULE_FORMAT.format: {
      const rule = readRuleFile(file);
      return { files: [checkedRule(gameCalled(rule.game), rule.data as RuleData)], warnings: [] };
    }
    case RULE_SET_FORMAT.format: {
      checkFormat(data, RULE_SET_FORMAT);
      const set = readRuleSet(file, gameCalled(field('game')));
      return { files: [fileOfSet(set)], warnings: set.warnings };
    }
    case FORMAT.format:
      checkFormat(data, FORMAT);
      return { ...parseWith(shelfSchema, sortFields(data, ['format', 'version', 'files']).fields), warnings: [] };
    default:
      throw new InputError(
        `This is not a rule, a rule set or a shelf: its "format" should be "${RULE_FORMAT.format}", "${RULE_SET_FORMAT.format}" or "${FORMAT.format}".`,
      );
  }
}
