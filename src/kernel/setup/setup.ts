import * as z from 'zod/mini';
import { must } from '../data/must.ts';
import { findName, InputError, within } from '../files/input-error.ts';
import { parseWith, type Schema } from '../files/schema.ts';
import { printable } from '../files/text.ts';
import type { Upgrade } from '../match/upgrade.ts';
import type { GameDefinition, Mode } from '../parts/definition.ts';
import type { RuleData } from '../parts/rule.ts';
import { PLAYERS, type GameTypes, type Player } from '../parts/types.ts';
import { msg, term } from '../text/message.ts';
import { readNumbers, withNumbers, type NumberValues } from './base-numbers.ts';
import { checkOwnCount, definitionFor, MOST_CARRIED_RULES } from './own-rules.ts';
import { BASE } from './registry.ts';
import { findRule, selectRules, type OptionRequest, type RuleSelection, type RuleSet } from './rule-selection.ts';
import { TUNINGS } from './tuning.ts';

export const LEVELS = ['easy', 'normal', 'hard'] as const;
export type Level = (typeof LEVELS)[number];

export const SETUP_LIMITS = { nameLength: 40, seedLength: 100, seats: 16, rules: 200 } as const;

export type Seed = string | number;

const HABITS = ['never', 'always'] as const;
export type Habit = (typeof HABITS)[number];

export interface SeatSetup {
  readonly name: string;
  readonly player: Player;
  /** How hard a search bot thinks. */
  readonly level?: Level;
  /** By rule, for restricted play: its bot leaves that rule's choices and hints alone, or uses it at every chance. */
  readonly habits?: Readonly<Record<string, Habit>>;
  /** What the player picked beforehand, such as a team or a role. It is the game's to check. */
  readonly picks?: Readonly<Record<string, unknown>>;
}

/** What someone asks for. Whatever is left out takes its default. */
export interface SetupRequest {
  readonly seed: Seed;
  readonly mode?: string;
  readonly seats?: readonly (Player | (Partial<SeatSetup> & Pick<SeatSetup, 'player'>))[];
  readonly rules?: RuleSelection;
  /** By rule, and under `base` the base numbers. */
  readonly options?: OptionRequest;
  /** Rules from the workshop, not yet checked, for `rules` to choose from too. */
  readonly own?: readonly unknown[];
  /** `tuning`, which every game has, and the game's own, such as `map`. */
  readonly settings?: Readonly<Record<string, unknown>>;
}

/** Everything that a game begins with, in full. */
export interface Setup<T extends GameTypes = GameTypes> {
  readonly game: string;
  readonly mode: string;
  readonly seed: Seed;
  readonly seats: readonly SeatSetup[];
  readonly rules: RuleSet;
  /** Those of the rules that are data. */
  readonly own?: readonly RuleData[];
  /** The base numbers that were asked for. The content has them already. */
  readonly base?: NumberValues;
  /** Every base number that those or a rule changed, as it is played. */
  readonly numbers?: NumberValues;
  readonly content: T['content'];
  /** How many of the upgrades of the base game, and of each rule, its states have had; none, if absent. */
  readonly revisions?: Readonly<Record<string, number>>;
}

const anyFields = z.record(z.string(), z.unknown());
const seatFields = {
  name: z.string().check(z.maxLength(SETUP_LIMITS.nameLength)),
  player: z.enum(PLAYERS),
  level: z.optional(z.enum(LEVELS)),
  picks: z.optional(anyFields),
};

export const seatSchema: Schema<SeatSetup> = z.object({
  ...seatFields,
  habits: z.optional(z.record(z.string(), z.enum(HABITS))),
});

export const seedSchema: Schema<Seed> = z.union([z.int(), z.string().check(z.maxLength(SETUP_LIMITS.seedLength))], {
  error: `a seed is a whole number, or a word of at most ${SETUP_LIMITS.seedLength} characters.`,
});

/** For a request that comes from a link, a file or a socket. */
export const setupRequestSchema: Schema<SetupRequest> = z.object({
  seed: seedSchema,
  mode: z.optional(z.string()),
  seats: z.optional(
    z
      .array(z.union([z.enum(PLAYERS), z.object({ ...seatFields, name: z.optional(seatFields.name) })]))
      .check(z.maxLength(SETUP_LIMITS.seats)),
  ),
  rules: z.optional(z.union([z.enum(['all', 'none']), z.array(z.string()).check(z.maxLength(SETUP_LIMITS.rules))])),
  options: z.optional(z.record(z.string(), anyFields)),
  own: z.optional(z.array(anyFields).check(z.maxLength(MOST_CARRIED_RULES))),
  settings: z.optional(anyFields),
});

export function findMode(modes: GameDefinition['modes'], name: string = modes[0].id): Mode {
  const ids = modes.map((mode) => mode.id);
  return modes[ids.indexOf(findName('mode', name, ids))] as Mode;
}

/** A seat whose player has left still makes up the least number, but leaves room for another. */
export function checkSeatCount<T extends GameTypes>(
  { isVacated }: GameDefinition<T>,
  { title, seats: { min, max } }: Mode,
  seats: readonly Pick<SeatSetup, 'picks'>[],
): void {
  const taken = seats.length > SETUP_LIMITS.seats ? seats : seats.filter((seat) => !isVacated?.(seat));
  if (seats.length >= min && taken.length <= max) return;
  const count = seats.length < min ? seats.length : taken.length;
  const mode = term(title);
  throw new InputError(
    min === max
      ? msg('{mode} is for {max, plural, one {# seat} other {# seats}}, not {count}.', { mode, max, count })
      : msg('{mode} is for {min} to {max, plural, one {# seat} other {# seats}}, not {count}.', {
          mode,
          min,
          max,
          count,
        }),
  );
}

/** Checks a request and fills it in, or throws an `InputError`. */
export function createSetup<T extends GameTypes>(game: GameDefinition<T>, request: SetupRequest): Setup<T> {
  const definition = definitionFor(game, request);
  // A slip in the id of a gallery rule should be answered with that id.
  const known = [...definition.rules, ...(game.workshop?.gallery ?? [])];
  if (typeof request.rules === 'object') for (const name of request.rules) findRule(known, name);
  const mode = findMode(definition.modes, request.mode);
  const wanted = request.seats ?? Array<Player>(mode.seats.default).fill('heuristic');
  const named = wanted
    .map((seat): Partial<SeatSetup> => (typeof seat === 'string' ? { player: seat } : seat))
    .map((seat, index) => ({ ...seat, name: tidyName(seat.name) || `Player ${index + 1}` }));
  checkSeatCount(definition, mode, named);
  const { seats, seed } = parseWith(z.object({ seats: z.array(seatSchema), seed: seedSchema }), {
    seats: named,
    seed: request.seed,
  });

  const { tuning: asked, ...settings } = request.settings ?? {};
  const { tuning } = parseWith(z.object({ tuning: z.optional(z.enum(TUNINGS)) }), { tuning: asked });
  const rules = selectRules(definition.rules, mode.id, request.rules, request.options, tuning);
  const on = definition.rules.filter(({ id }) => Object.hasOwn(rules, id));
  const plain = definition.content({ mode: mode.id, seats, rules: on, settings, tuning });
  const tweaked = tweak(definition, plain, readNumbers(definition.numbers, request.options?.[BASE]), rules);
  const own = on.flatMap(({ data }) => data ?? []);
  checkOwnCount(definition, own);
  const extras = { ...(own.length > 0 && { own }), ...revisionsOf(definition, rules) };
  return { game: definition.id, mode: mode.id, seed, seats, rules, ...tweaked, ...extras };
}

/** Changes the base numbers as was asked, and then as each rule that is on would have them. */
function tweak<T extends GameTypes>(
  { numbers: table, rules }: GameDefinition<T>,
  plain: T['content'],
  base: NumberValues,
  on: RuleSet,
): Pick<Setup<T>, 'base' | 'numbers' | 'content'> {
  let [content, numbers] = [withNumbers(table, plain, base), base];
  const valueOf = (name: string): number => must(table?.[name], `the base number "${name}"`).get(content);
  for (const { id, code } of rules) {
    if (!code.numbers || !Object.hasOwn(on, id)) continue;
    const values = within(msg('The rule "{id}"', { id }), () => readNumbers(table, code.numbers?.(on[id], valueOf)));
    [content, numbers] = [withNumbers(table, content, values), { ...numbers, ...values }];
  }
  return {
    ...(Object.keys(base).length > 0 && { base }),
    ...(Object.keys(numbers).length > 0 && { numbers }),
    content,
  };
}

/** The upgrades of the base game, and then of each rule that is on. */
export function upgradesOf<T extends GameTypes>(
  definition: GameDefinition<T>,
  on: RuleSet,
): [owner: string, upgrades: readonly Upgrade[]][] {
  const rules = definition.rules.filter(({ id }) => Object.hasOwn(on, id));
  return [{ id: BASE, code: definition }, ...rules].map(({ id, code }) => [id, code.upgrades ?? []]);
}

/** The field that marks a set-up's states as up to date, unless there has never been an upgrade. */
export function revisionsOf<T extends GameTypes>(definition: GameDefinition<T>, on: RuleSet): Pick<Setup, 'revisions'> {
  const counts = upgradesOf(definition, on).flatMap(([owner, { length }]) =>
    length > 0 ? [[owner, length] as const] : [],
  );
  return counts.length > 0 ? { revisions: Object.fromEntries(counts) } : {};
}

/** Names reach terminals and logs, where a control character would do more than show. */
export function tidyName(name = ''): string {
  return printable(name).replaceAll('\n', ' ').trim();
}
