import * as z from 'zod/mini';
import type { Schema } from '../files/schema.ts';
import type { Text } from '../text/message.ts';
import { messageSchema } from '../text/worded.ts';
import type { Seat } from './types.ts';

/** A moment at which a house rule can act. */
export interface Hook {
  /** When it runs, or what it decides, as the manual says it. */
  readonly about: string;
  /** What it is told. */
  readonly args?: Schema<unknown>;
  /** An earlier name, which rules may still use. */
  readonly formerly?: string;
  /** Whether what it is given holds messages. A rule that is written in plain strings gets their English. */
  readonly worded?: true;
}

/** A value that a house rule can change. */
export interface ModifierHook extends Hook {
  readonly value: Schema<unknown>;
  /** Whether its answer is kept for every game of a set-up, so that it may read nothing that changes in play. */
  readonly fixed?: true;
}

/** All that a game's rules can hook into. Its types, the checks on rules and the manual all come from this. */
export interface HookTable {
  readonly modify: Readonly<Record<string, ModifierHook>>;
  readonly on: Readonly<Record<string, Hook>>;
  /** What a rule can tell the heuristic bot. */
  readonly hint?: Schema<unknown>;
}

type Named<Hooks> = Hooks & {
  [Name in keyof Hooks as Hooks[Name] extends { formerly: infer Old extends string } ? Old : never]: Hooks[Name];
};
type Of<H, Part extends string> = H extends Record<Part, Schema<infer V>> ? V : undefined;

export type ModifiersOf<Table extends HookTable, Hooks = Named<Table['modify']>> = {
  [Name in keyof Hooks]: { value: Of<Hooks[Name], 'value'>; args: Of<Hooks[Name], 'args'> };
};
export type TriggersOf<Table extends HookTable, Hooks = Named<Table['on']>> = {
  [Name in keyof Hooks]: Of<Hooks[Name], 'args'>;
};

const names = new WeakMap<object, string>();

/** The names under which the manual lists schemas. */
export const shapeNames: Pick<WeakMap<object, string>, 'get'> = names;

/** Names a schema for the manual, and gives it a type of the game's, which the compiler holds it to. */
export function shape<V>(name: string, schema: Schema<V>): Schema<V> {
  const named = z.clone(schema);
  names.set(named, name);
  return named;
}

/** Schemas, and makers of schemas, by name. */
export type Shapes = Readonly<Record<string, Schema<unknown> | ((...parts: never[]) => Schema<unknown>)>>;

/** Schemas for what every game's hooks speak of. */
export const shapes = {
  seat: shape<Seat>('Seat', z.int().check(z.minimum(0))),
  text: shape<Text>('Text', z.union([z.string(), messageSchema])),
  /** A list that is not to be changed in place. */
  list: <V>(item: Schema<V>): Schema<readonly V[]> => z.array(item),
  /** A function, which is not looked into. */
  code: <Run extends (...args: never[]) => unknown>(signature: string): Schema<Run> =>
    shape(
      signature,
      z.custom<Run>((value) => typeof value === 'function'),
    ),
} as const satisfies Shapes;

const { seat, list } = shapes;
const round = z.object({ round: z.int() });

/** The hooks that mean the same in every game. The kernel runs `winners` and `gameEnded`, and a game the rest. */
export const commonHooks = {
  modify: {
    winners: {
      about: 'Who has won, as the game ends. With nobody, it is a draw or a loss for all.',
      value: list(seat),
    },
  },
  on: {
    gameBegan: { about: 'The game is set up, and its first round has not begun.', args: z.object({}) },
    gameEnded: { about: 'The game is over. No more work is done.', args: z.object({ winners: list(seat) }) },
    roundBegan: { about: 'A round has begun, and nobody has had a turn in it.', args: round },
    roundEnded: { about: 'A round is over, and the next has not begun.', args: round },
    turnBegan: { about: 'A turn has begun, and its player has yet to roll or act.', args: z.object({ seat }) },
    turnEnded: { about: 'A turn is over, and the next has not begun.', args: z.object({ seat }) },
    tideBegan: { about: 'The board is about to take its own turn of the round.', args: round },
    tideEnded: { about: 'The board has taken its own turn of the round.', args: round },
  },
} as const satisfies HookTable;
