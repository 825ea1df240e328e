// What the players think of tonight's rules, before they play and after, and who won.
import * as z from 'zod/mini';
import { msg, must, SETUP_LIMITS, term, type Schema, type Seat } from '../../kernel/index.ts';
import { deed, type Deed } from './deed.ts';
import { field, type Field } from './field.ts';
import type { Table } from './types.ts';

export type Thumb = 'up' | 'down';
/** By rule, the seats that gave it each thumb. */
export type Ballots = Record<string, Record<Thumb, Seat[]>>;

export interface Tonight {
  /** On whether to play with a rule. */
  votes: Ballots;
  /** On whether to keep it, afterwards. */
  thumbs: Ballots;
  /** `at` is when it was first recorded, in epoch milliseconds, and tells this evening from any other. */
  result?: { at: number; winners: readonly Seat[] };
}

/** What a table is told of the group's last evening. */
export interface Past {
  readonly at: number;
  /** The rules that were played then, by id. */
  readonly rules: Readonly<Record<string, PastRule>>;
}

/** Its thumbs are those of all the evenings so far. */
interface PastRule extends Record<Thumb, number> {
  readonly title: string;
  readonly hash: string;
}

const LAST_DATE = 8e15;
const word = z.string().check(z.maxLength(100));
const count = z.int().check(z.minimum(0));

export const pastSchema: Schema<Past> = z.object({
  at: count.check(z.maximum(LAST_DATE)),
  rules: z
    .record(word, z.object({ title: word, hash: word, up: count, down: count }))
    .check(
      z.refine((rules) => Object.keys(rules).length <= SETUP_LIMITS.rules, { error: 'there are too many rules.' }),
    ),
});

export const tonightOf = ({ world }: Table): Tonight => world.tonight ?? { votes: {}, thumbs: {} };

export function titleOf({ edition }: Table, id: string): string {
  return must(edition.definition.rules.find((rule) => rule.id === id)).title;
}

const rule: Field<string> = (table) => ({
  kind: 'pick',
  label: 'Rule',
  default: '',
  choices: table.edition.rules.map(({ id }) => ({ value: id, label: id })),
});

interface Ballot {
  who: Seat;
  rule: string;
  thumb: Thumb | 'none';
}

const thumb = field.pick<Ballot['thumb']>('Vote', { none: 'None', up: 'For', down: 'Against' });

function ballot(type: string, box: 'votes' | 'thumbs'): Deed<Ballot> {
  return deed<Ballot>(type, {
    label: 'Vote',
    place: 'none',
    fields: { who: field.player('Who?'), rule, thumb },
    log: ({ table, who, rule, thumb }) =>
      msg('{name} {thumb, select, up {is for} down {is against} other {has no vote on}} “{title}”.', {
        name: table.name(who),
        thumb,
        title: term(titleOf(table, rule)),
      }),
    perform({ table, who, rule, thumb }) {
      const ballots = (table.world.tonight = tonightOf(table))[box];
      const seats = (side: Thumb): Seat[] => [
        ...(ballots[rule]?.[side] ?? []).filter((seat) => seat !== who),
        ...(side === thumb ? [who] : []),
      ];
      ballots[rule] = { up: seats('up'), down: seats('down') };
    },
  });
}

export const vote: Deed<Ballot> = ballot('vote', 'votes');
export const giveThumb: Deed<Ballot> = ballot('thumb', 'thumbs');

/** Other devices copy the result into their books at once, so it is corrected and never undone. */
export const recordResult: Deed<{ at: number; winners: readonly Seat[] }> = deed('record-result', {
  label: 'Record the result',
  place: 'none',
  final: true,
  fields: { at: field.integer('Date', 0, 0, LAST_DATE), winners: field.players('Who won?') },
  log: ({ table, winners }) =>
    msg('{count, plural, =0 {Nobody wins} one {{names} wins} other {{names} win}}.', {
      count: winners.length,
      names: winners.map((seat) => table.name(seat)),
    }),
  perform({ table, at, winners }) {
    const tonight = tonightOf(table);
    table.world.tonight = { ...tonight, result: { at: tonight.result?.at ?? at, winners } };
  },
});
