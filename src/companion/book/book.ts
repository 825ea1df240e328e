// A group's house rules for one game, as a file and as part of a link.
import * as z from 'zod/mini';
import {
  atPath,
  checkFormat,
  fromLinkCode,
  hash,
  InputError,
  linkCode,
  MAX_CODE,
  MOST_CARRIED_RULES,
  MOST_OWN_RULES,
  msg,
  placed,
} from '../../kernel/index.ts';
import { parseWith, quote, readJson, RULE_SET_LIMITS, sortFields, within } from '../../kernel/index.ts';
import type { Schema, SetupRequest } from '../../kernel/index.ts';
import { checkRule, tidyProse, type DataRule } from '../../workshop/index.ts';
import type { BookHeading } from '../table/types.ts';
import { tableWorkshop } from '../workshop/index.ts';
import { isOnlyText } from '../workshop/printed.ts';
import { BOOK_FILE_LIMITS, BOOK_FORMAT } from './format.ts';
import { distinctPhases, headingSchema } from './heading.ts';

export const BOOK_LIMITS = { about: 4000, rules: 5000, evenings: 1000 } as const;

/** What a group recorded after playing with a book. */
export interface Evening {
  readonly id: string;
  /** In epoch milliseconds. */
  readonly at: number;
  readonly players: readonly string[];
  readonly winners: readonly string[];
  /** By id, the rules that were played: the hash of each as it then stood, and its thumbs. */
  readonly rules: Readonly<Record<string, { readonly hash: string; readonly up: number; readonly down: number }>>;
}

/** Its `id` stays the same through edits, files and links. */
export interface Book extends BookHeading {
  readonly format: typeof BOOK_FORMAT.format;
  readonly version: number;
  /** What comes before the first rule. */
  readonly about: string;
  readonly rules: readonly DataRule[];
  /** The oldest is first. */
  readonly evenings: readonly Evening[];
}

const name = z.string().check(z.maxLength(100));
const names = z.array(name).check(z.maxLength(100));
const thumbs = z.int().check(z.minimum(0), z.maximum(100));

export const eveningSchema: Schema<Evening> = z.object({
  id: name,
  at: z.int().check(z.minimum(0), z.maximum(8e15)),
  players: names,
  winners: names,
  rules: z.record(name, z.object({ hash: name, up: thumbs, down: thumbs })),
});

const bodySchema = z.object({
  about: z.string().check(z.maxLength(BOOK_LIMITS.about), z.overwrite(tidyProse)),
  rules: z.array(z.record(z.string(), z.unknown())).check(z.maxLength(BOOK_LIMITS.rules)),
  evenings: z.array(eveningSchema).check(z.maxLength(BOOK_LIMITS.evenings)),
});

const FIELDS = ['format', 'version', 'id', 'title', 'game', 'phases', 'about', 'rules', 'evenings'];

/** Checks the fields of a book and fills in those that are left out, or throws an `InputError`. */
export function makeBook(given: Readonly<Partial<Record<keyof Book, unknown>>>): Book {
  const { about = '', rules = [], evenings = [] } = given;
  const body = parseWith(bodySchema, { about, rules, evenings });
  const { title = '', game = '', phases = [], id = hash([title, game, rules]).slice(0, 16) } = given;
  const heading = parseWith(headingSchema, { id, title, game, phases });
  if (!heading.title && !heading.game)
    throw new InputError(msg('A rulebook needs a "title", or the name of its "game".'));
  return {
    format: BOOK_FORMAT.format,
    version: BOOK_FORMAT.version,
    ...heading,
    title: heading.title || heading.game,
    phases: distinctPhases(heading.phases),
    ...body,
    rules: checkedRules(body.rules),
  };
}

function checkedRules(given: readonly Readonly<Record<string, unknown>>[]): DataRule[] {
  const ids = new Set<string>();
  return given.map((data, index) => {
    const { rule, problems } = checkRule(tableWorkshop.dialect, data);
    const [{ path, text } = { path: 'id', text: msg('Two rules have the id {id}.', { id: quote(rule?.id ?? '') }) }] =
      problems;
    if (!rule || ids.has(rule.id)) throw new InputError(placed(atPath(`rules[${index}]${path && `.${path}`}`), text));
    ids.add(rule.id);
    return rule;
  });
}

export function readBook(file: string | Uint8Array): Book {
  const data = readJson(file, BOOK_FILE_LIMITS);
  checkFormat(data, BOOK_FORMAT);
  const { fields, strays } = sortFields(data, FIELDS);
  if (strays[0] !== undefined) throw new InputError(msg('A rulebook has no field {name}.', { name: quote(strays[0]) }));
  return makeBook(fields);
}

export const writeBook = (book: Book): string => `${JSON.stringify(book, null, 2)}\n`;

/** A book for a link, if it is short enough for one. Who played and won is the group's own affair, and is left out. */
export function bookCode({ evenings, rules, ...book }: Book): string | undefined {
  const text = JSON.stringify({ ...book, rules: rules.map(({ format, version, game, ...rule }) => rule) });
  const code = new TextEncoder().encode(text).length <= RULE_SET_LIMITS.bytes ? linkCode(text) : undefined;
  return code && code.length <= MAX_CODE ? code : undefined;
}

export function bookFromCode(code: string): Book {
  const subject = msg('The rulebook in this link');
  const file = fromLinkCode(code, subject, RULE_SET_LIMITS);
  return within(subject, () => readBook(file));
}

/** Those of the rules that a table has room for, the earliest first. */
export function withinRoom(rules: readonly DataRule[]): DataRule[] {
  let acting = 0;
  return rules.filter((rule) => isOnlyText(rule) || ++acting <= MOST_OWN_RULES).slice(0, MOST_CARRIED_RULES);
}

/** The part of a table's request that brings these rules of a book; by default, as many as a table takes. */
export function requestOfBook(
  { id, title, game, phases, rules }: Book,
  own: readonly DataRule[] = withinRoom(rules),
): Required<Pick<SetupRequest, 'settings'>> & { rules: string[]; own: readonly DataRule[] } {
  return { rules: own.map((rule) => rule.id), own, settings: { book: { id, title, game, phases } } };
}
