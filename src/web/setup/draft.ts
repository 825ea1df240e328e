import * as z from 'zod/mini';
import { createSetup, findMode, readOptions, setupRequestSchema } from '../../kernel/index.ts';
import type { GameDefinition, SeatSetup, SetupRequest } from '../../kernel/index.ts';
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
  return { mode: mode.id, seats, rules, options, settings };
}

/** For a draft that was stored. It throws an `InputError` for one that no longer fits the game. */
export function draftSchema(definition: GameDefinition): z.ZodMiniType<Draft> {
  return z.transform((stored) => {
    const draft = draftOf(definition, z.parse(setupRequestSchema, Object.assign({}, stored, { seed: 0 })));
    for (const rule of definition.rules) readOptions(rule, draft.options[rule.id]);
    return draft;
  });
}

/** The new mode has its usual number of seats, or more if that would leave a person out. */
export function withMode(definition: GameDefinition, draft: Draft, name: string): Draft {
  const mode = findMode(definition.modes, name);
  if (mode.id === draft.mode) return draft;
  const people = draft.seats.findLastIndex(({ player }) => player === 'human') + 1;
  const length = Math.min(Math.max(people, mode.seats.default), mode.seats.max);
  return { ...draft, mode: mode.id, seats: Array.from({ length }, (_, seat) => draft.seats[seat] ?? BOT_SEAT) };
}

export function requestOf(definition: GameDefinition, draft: Draft): Unseeded {
  return { ...draft, ...effectiveChoice(definition.rules, draft.mode, draft) };
}

/** Why no game can be started from a draft, if none can. */
export function problemWith(definition: GameDefinition, draft: Draft): string | undefined {
  try {
    createSetup(definition, { ...requestOf(definition, draft), seed: 0 });
    return undefined;
  } catch (error) {
    return messageOf(error);
  }
}
