import {
  listed,
  msg,
  must,
  rolled,
  sum,
  term,
  type EventKind,
  type Face,
  type Rolled,
  type Seat,
  type Text,
} from '../../kernel/index.ts';
import { deed, type Deed, type Doing } from './deed.ts';
import { field, type Field } from './field.ts';
import { note, settledAtOnce } from './log.ts';
import { asRuleOf, check, judge, performAll, performTapped } from './perform.ts';
import type { Call, Dice, Table, TableTypes, Tap } from './types.ts';

const call: Field<number> = field.integer('Call', 0, 0, Number.MAX_SAFE_INTEGER);
const GONE = msg('Someone else has already dealt with that.');

const findCall = (table: Table, id: number): Call | undefined => table.world.calls.find((each) => each.id === id);

function close({ world }: Table, { id }: Call): void {
  world.calls = world.calls.filter((each) => each.id !== id);
}

const rolledAtTable: EventKind<TableTypes, Rolled<Text> & { real: boolean; by?: number }> = {
  type: rolled.type,
  word({ faces, label, by, real }, table) {
    const named = listed(
      faces.map((face) => (typeof face === 'number' ? String(face) : term(table.derived.faceNames[face] ?? face))),
      'commas',
    );
    const hasTotal = faces.length > 1 && typeof faces[0] === 'number';
    const dice = hasTotal ? msg('{faces} ({total})', { faces: named, total: sum(faces.map(Number)) }) : named;
    return by === undefined
      ? msg('The roll for {label} is {dice}{real, select, true {} other {, in the app}}.', { label, dice, real })
      : msg('{name} rolls {dice} for {label}{real, select, true {} other {, in the app}}.', {
          name: table.name(by),
          dice,
          label,
          real,
        });
  },
};

/** What a whole roll can come to, if one face or one number says all that matters of it. */
export function resultsOf({ die, count, read }: Pick<Dice, 'die' | 'count' | 'read'>): Face[] | undefined {
  if (count === 1 || read === 'best') return [...new Set(die.faces)];
  if (read !== 'total') return undefined;
  const pips = die.faces.map(Number);
  const [least, most] = [Math.min(...pips) * count, Math.max(...pips) * count];
  return Array.from({ length: most - least + 1 }, (_, step) => least + step);
}

/** With no faces, the app rolls. */
export const giveDice: Deed<{ call: number; faces: readonly Face[] }> = deed('give-dice', {
  label: 'Roll',
  place: 'none',
  fields: { call, faces: field.faces('Faces') },
  refuse({ table, call: id, faces }) {
    const { dice, verdict } = findCall(table, id) ?? {};
    if (!dice || verdict) return GONE;
    const isEach = faces.length === dice.count && faces.every((face) => dice.die.faces.includes(face));
    const isOne = faces.length === 1 && resultsOf(dice)?.includes(must(faces[0]));
    return isEach || isOne || faces.length === 0
      ? undefined
      : msg('Give the {count, plural, one {# face} other {# faces}} that the dice show.', { count: dice.count });
  },
  perform({ table, seat, call: id, faces: real }) {
    const open = must(findCall(table, id));
    const checked = check(table, open.seat, open.tap);
    if ('refusal' in checked) {
      close(table, open);
      return note(table, msg('{title} is dropped. {reason}', { title: open.title, reason: checked.refusal }));
    }
    const dice = must(open.dice);
    const faces = real.length > 0 ? [...real] : table.cast(dice);
    const roll = { die: dice.die.id, faces, label: dice.label, seat, by: dice.by, real: real.length > 0 };
    asRuleOf(table, open.tap.type, () => table.emit(rolledAtTable, roll));
    open.faces = faces;
    open.verdict = judge(checked, faces);
  },
});

function settle({ table }: Doing, open: Call, text: Text): void {
  close(table, open);
  asRuleOf(table, open.tap.type, () => note(table, text));
}

/** Accepts the verdict, or overrules it in favour of another of its outcomes. */
export const acceptOutcome: Deed<{ call: number; outcome: number }> = deed('accept', {
  label: 'Accept',
  place: 'none',
  fields: { call, outcome: field.integer('Outcome', 0, 0, 100) },
  refuse: ({ table, call: id, outcome }) => (findCall(table, id)?.verdict?.outcomes[outcome] ? undefined : GONE),
  perform(doing) {
    const { table, seat, outcome } = doing;
    const open = must(findCall(table, doing.call));
    const { outcomes, given, question } = must(open.verdict);
    const { text, then = [] } = must(outcomes[outcome]);
    const preface =
      question ?? (outcome === given ? '' : msg('{name} overrules the verdict.', { name: table.name(seat) }));
    settle(doing, open, preface ? listed([preface, text], 'spaces') : text);
    performAll(table, seat, then);
  },
});

/** Drops a call with no effect: it is cancelled, or with `words` overruled by the table's own ruling. */
export const setAside: Deed<{ call: number; words: string }> = deed('set-aside', {
  label: 'Cancel',
  place: 'none',
  fields: { call, words: field.text('The table’s ruling') },
  refuse: ({ table, call: id }) => (findCall(table, id) ? undefined : GONE),
  perform(doing) {
    const { table, seat, words } = doing;
    const open = must(findCall(table, doing.call));
    const [name, { title }] = [table.name(seat), open];
    const line = words
      ? msg('{name} overrules “{title}”: {words}', { name, title, words })
      : msg('{name} cancels “{title}”.', { name, title });
    settle(doing, open, line);
  },
});

/** No chain of verdicts is longer, unless it goes round for ever. */
const MOST_AT_ONCE = 20;

/** Does what someone has tapped. */
export function takeTap(table: Table, seat: Seat, tap: Tap): void {
  const first = table.world.nextId;
  performTapped(table, seat, tap);
  for (let count = 0; tap.atOnce === true && count < MOST_AT_ONCE; count++) {
    const open = table.world.calls.find(
      ({ id, verdict }) => (id >= first || id === tap.call) && verdict && !verdict.question,
    );
    if (!open) return;
    if (count === 0) table.emit(settledAtOnce, { tap }, [seat]);
    performAll(table, seat, [acceptOutcome({ call: open.id, outcome: must(open.verdict).given })]);
  }
}
