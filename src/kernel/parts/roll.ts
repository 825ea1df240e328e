import * as z from 'zod/mini';
import { listed, msg, term, type Text } from '../text/message.ts';
import type { EventKind } from './event.ts';
import { finish, work, type Procedure, type Work } from './frame.ts';
import { kernel } from './kit.ts';
import type { Question } from './question.ts';
import type { GameTypes, Seat } from './types.ts';

export type Face = number | string;

export interface Die<F extends Face = Face> {
  readonly id: string;
  /** One entry for each side, so a face may be there more than once. */
  readonly faces: readonly F[];
}

/** An ordinary die, whose faces are 1 to 6. */
export const d6: Die<number> = { id: 'd6', faces: [1, 2, 3, 4, 5, 6] };

/** What each face leads to. A face that is left out leads to nothing. */
export type RollTable<F extends Face, Outcome> = Readonly<Partial<Record<F, Outcome>>>;

export interface RollTerms {
  /** What the roll is for, as the log puts it after "for": "accuracy", "the water gauge". */
  readonly label: Text;
  /** What the log adds when a table gives nothing for the face, after a colon: "it does not go off". */
  readonly otherwise?: Text;
  /** Who rolls, if anyone does. */
  readonly seat?: Seat;
  /** Who may see the faces; everyone, if absent. */
  readonly audience?: readonly Seat[];
  /** Asks `seat` for the faces of real dice. They may still leave the roll to the stream. */
  readonly realDice?: boolean;
}

export interface Roll extends RollTerms {
  readonly die: Die;
  readonly count: number;
  readonly table?: RollTable<Face, unknown>;
  /** Whether the table's outcomes are work to be done. */
  readonly performs?: boolean;
}

export const ROLL = 'roll';

function rollWork<R>(die: Die, count: number, terms: RollTerms, table?: Roll['table'], performs?: boolean): Work<R> {
  const { label, otherwise, seat, audience, realDice } = terms;
  const fields: Roll = { die, count, label, otherwise, seat, audience, table, performs };
  return work(ROLL, realDice ? 'ask' : 'cast', fields);
}

/** Rolls dice, and gives their faces. */
export function roll<F extends Face>(die: Die<F>, count: number, terms: RollTerms): Work<F[]> {
  return rollWork(die, count, terms);
}

/** Rolls one die, and gives what the table says for its face. */
export function rollOn<F extends Face, Outcome>(
  die: Die<F>,
  table: RollTable<F, Outcome>,
  terms: RollTerms,
): Work<Outcome | undefined> {
  return rollWork(die, 1, terms, table);
}

/** Rolls one die, and does the work that the table has for its face. */
export function rollFor<F extends Face>(die: Die<F>, table: RollTable<F, Work>, terms: RollTerms): Work<void> {
  return rollWork(die, 1, terms, table, true);
}

export interface Rolled<Words extends Text = string> {
  readonly die: string;
  readonly faces: readonly Face[];
  readonly label: Words;
  /** What came of it, where no event follows to say so. */
  readonly meaning?: Words;
  readonly seat?: Seat;
}

export const rolled: EventKind<GameTypes, Rolled<Text>> = {
  type: 'roll',
  word({ faces, label: purpose, meaning, seat }, game) {
    const dice = facesInWords(faces);
    const label = meaning === undefined ? purpose : msg('{purpose}: {meaning}', { purpose, meaning });
    if (seat === undefined) return msg('Rolled {dice} for {label}.', { dice, label });
    return msg('{name} rolls {dice} for {label}.', { name: game.name(seat), dice, label });
  },
};

function facesInWords(faces: readonly Face[]): Text {
  if (faces.length === 0) return msg('no dice');
  const shown = listed(
    faces.map((face) => (typeof face === 'number' ? String(face) : term(face))),
    'commas',
  );
  const hasTotal = faces.length > 1 && typeof faces[0] === 'number';
  return hasTotal ? msg('{faces} ({total})', { faces: shown, total: sum(faces as number[]) }) : shown;
}

/** The total of some numbers, such as the faces of a roll. */
export function sum(numbers: readonly number[]): number {
  let total = 0;
  for (const number of numbers) total += number;
  return total;
}

/** The faces that a person read off real dice. Without them, the stream rolls. */
export interface RealDice {
  readonly type: 'dice';
  readonly faces?: Face[];
}

interface RealDiceFields {
  seat: Seat;
  die: Die;
  count: number;
  label: Text;
}

export const realDiceQuestion: Question<RealDiceFields, RealDice> = kernel.form<RealDiceFields, RealDice>('real-dice', {
  prompt: (_game, { count, label }) =>
    msg('Roll {count, plural, one {one die} other {# dice}} for {label}.', { count, label }),
  schema: (_game, { die, count }) =>
    z.strictObject({
      type: z.literal('dice'),
      faces: z.optional(z.array(z.literal([...new Set(die.faces)])).check(z.length(count))),
    }),
  default: () => ({ type: 'dice' }),
});

export const rollFrame: Procedure = kernel
  .frame<Roll, unknown>(ROLL)
  .step('ask', (_game, { seat = 0, die, count, label }) => realDiceQuestion({ seat, die, count, label }))
  .step('cast', (game, terms, real: RealDice | undefined) => {
    const { die, label, seat, table } = terms;
    const faces = game.cast(terms, real?.faces);
    const outcome = table?.[faces[0] ?? ''];
    const meaning = table && !outcome ? terms.otherwise : undefined;
    game.emit(rolled, { die: die.id, faces, label, meaning, seat }, terms.audience);
    if (!table) return finish(faces);
    if (terms.performs && outcome) game.push(outcome as Work);
    return finish(terms.performs ? undefined : outcome);
  });
