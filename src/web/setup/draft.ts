import * as z from 'zod/mini';
import {
  BASE,
  createSetup,
  definitionFor,
  findMode,
  msg,
  readNumbers,
  readOptions,
  setupRequestSchema,
  withOwnRules,
  type Text,
} from '../../kernel/index.ts';
import type { GameDefinition, Mode, SeatSetup, SetupRequest } from '../../kernel/index.ts';
import { t } from '../app/language.ts';
import type { Draft } from '../games/screen.ts';
import { effectiveChoice } from '../rules/choice.ts';
import { messageOf } from '../ui/index.ts';

export type Unseeded = Omit<SetupRequest, 'seed'>;

export const BOT_SEAT: SeatSetup = { name: '', player: 'heuristic' };

export function draftOf(definition: GameDefinition, request: Unseeded): Draft {
  const { rules = 'all', options = {}, settings = {} } = request;
  const mode = findMode(definition.modes, request.mode);
  const wanted = request.seats ?? ['human', ...Array<'heuristic'>(mode.seats.default - 1).fill('heuristic')];
  const seats = wanted.map((seat) => (typeof seat === 'string' ? { name: '', player: seat } : { name: '', ...seat }));
  const own = definitionFor(definition, request).rules.flatMap(({ data, isPlugin }) =>
    data && !isPlugin ? [data] : [],
  );
  return { mode: mode.id, seats, rules, options, settings, ...(own.length > 0 && { own }) };
}

const originsSchema = z.object({
  origin: z.optional(z.string()),
  origins: z.optional(z.record(z.string(), z.string())),
});

/** For a draft that was stored. It throws an `InputError` for one that no longer fits the game. */
export function draftSchema(definition: GameDefinition): z.ZodMiniType<Draft> {
  return z.transform((stored) => {
    const draft = draftOf(definition, z.parse(setupRequestSchema, Object.assign({}, stored, { seed: 0 })));
    for (const rule of withOwnRules(definition, draft.own).rules) readOptions(rule, draft.options[rule.id]);
    readNumbers(definition.numbers, draft.options[BASE]);
    return { ...draft, ...z.parse(originsSchema, stored) };
  });
}

export function withMode(definition: GameDefinition, draft: Draft, name: string): Draft {
  return { ...draft, mode: findMode(definition.modes, name).id };
}

/** What to say beside a seat that is past the mode's limit. */
export const sitsOut = ({ title, seats }: Mode): string =>
  t('Sits out: {title} has room for {max}.', { title, max: seats.max });

export function requestOf(definition: GameDefinition, draft: Draft): Unseeded {
  const { mode, settings } = draft;
  const seats = draft.seats.slice(0, findMode(definition.modes, mode).seats.max);
  return { mode, seats, settings, ...effectiveChoice(definition, mode, draft) };
}

export interface Laid {
  readonly draft: Draft;
  /** Which of the earlier settings had to go, and why. */
  readonly putAside?: string;
}

const SETTING_NAMES: Readonly<Record<string, Text>> = { map: msg('map'), teams: msg('teams'), tuning: msg('tuning') };
const settingName = (name: string): Text => SETTING_NAMES[name] ?? name;

/** Lays what came in a link or a file over a draft, without those of its own settings that would then stop the game. */
export function withShared(definition: GameDefinition, draft: Draft, shared: Partial<Draft>): Laid {
  const { mode = draft.mode, settings = {} } = shared;
  const without = (names: readonly string[]): Draft => ({
    ...withMode(definition, { ...draft, ...shared }, mode),
    settings: {
      ...Object.fromEntries(Object.entries(draft.settings).filter(([name]) => !names.includes(name))),
      ...settings,
    },
    origin: Object.keys(settings).length > 0 ? undefined : draft.origin,
  });
  const problem = problemWith(definition, without([]));
  const own = Object.keys(draft.settings).filter((name) => !(name in settings));
  const atFault =
    problem && [...own.map((name) => [name]), own].find((names) => !problemWith(definition, without(names)));
  if (!atFault) return { draft: without([]) };
  return {
    draft: without(atFault),
    putAside: t('Your earlier choice of {settings} was put aside. {problem}', {
      settings: atFault.map(settingName),
      problem,
    }),
  };
}

/** Why no game can be started from a draft, if none can. */
export function problemWith(definition: GameDefinition, draft: Draft): string | undefined {
  const { title, seats } = findMode(definition.modes, draft.mode);
  if (draft.seats.length < seats.min)
    return t('{title} needs {min} players or more. Add a player.', { title, min: seats.min });
  try {
    createSetup(definition, { ...requestOf(definition, draft), seed: 0 });
    return undefined;
  } catch (error) {
    return messageOf(error);
  }
}
