import { counted, must, rolled, sum, type EventKind, type Face, type Rolled } from '../../kernel/index.ts';
import { deed, type Deed, type Doing } from './deed.ts';
import { field, type Field } from './field.ts';
import { note } from './log.ts';
import { asRuleOf, check, judge, performAll } from './perform.ts';
import type { Call, Table, TableTypes } from './types.ts';

const call: Field<number> = field.integer('Call', 0, 0, Number.MAX_SAFE_INTEGER);
const GONE = 'Someone else has already dealt with that.';

const findCall = (table: Table, id: number): Call | undefined => table.world.calls.find((each) => each.id === id);

function close({ world }: Table, { id }: Call): void {
  world.calls = world.calls.filter((each) => each.id !== id);
}

const rolledAtTable: EventKind<TableTypes, Rolled & { real: boolean; by?: number }> = {
  type: rolled.type,
  word({ faces, label, by, real }, table) {
    const total = faces.length > 1 && typeof faces[0] === 'number' ? ` (${sum(faces.map(Number))})` : '';
    const shown = `${faces.map((face) => table.derived.faceNames[face] ?? face).join(', ')}${total}`;
    const roll =
      by === undefined ? `The roll for ${label} is ${shown}` : `${table.name(by)} rolls ${shown} for ${label}`;
    return `${roll}${real ? '' : ', in the app'}.`;
  },
};

/** With no faces, the app rolls. */
export const giveDice: Deed<{ call: number; faces: readonly Face[] }> = deed('give-dice', {
  label: 'Roll',
  place: 'none',
  fields: { call, faces: field.faces('Faces') },
  refuse({ table, call: id, faces }) {
    const { dice, verdict } = findCall(table, id) ?? {};
    if (!dice || verdict) return GONE;
    const fits = faces.length === dice.count && faces.every((face) => dice.die.faces.includes(face));
    return fits || faces.length === 0 ? undefined : `Give the ${counted(dice.count, 'face')} that the dice show.`;
  },
  perform({ table, seat, call: id, faces: real }) {
    const open = must(findCall(table, id));
    const checked = check(table, open.seat, open.tap);
    if (typeof checked === 'string') {
      close(table, open);
      return note(table, `${open.title} is dropped. ${checked}`);
    }
    const dice = must(open.dice);
    const faces = real.length > 0 ? [...real] : table.cast(dice);
    const roll = { die: dice.die.id, faces, label: dice.label, seat, by: dice.by, real: real.length > 0 };
    asRuleOf(table, open.tap.type, () => table.emit(rolledAtTable, roll));
    open.faces = faces;
    open.verdict = judge(checked, faces);
  },
});

function settle({ table }: Doing, open: Call, text: string): void {
  close(table, open);
  asRuleOf(table, open.tap.type, () => note(table, text));
}

/** Accepts the verdict, or overrules it in favour of another of its outcomes. */
export const acceptOutcome: Deed<{ call: number; outcome: number }> = deed('accept', {
  label: 'Accept',
  place: 'none',
  fields: { call, outcome: field.integer('Outcome', 0, 0, 99) },
  refuse: ({ table, call: id, outcome }) => (findCall(table, id)?.verdict?.outcomes[outcome] ? undefined : GONE),
  perform(doing) {
    const { table, seat, outcome } = doing;
    const open = must(findCall(table, doing.call));
    const { outcomes, given, question } = must(open.verdict);
    const { text, then = [] } = must(outcomes[outcome]);
    const preface = question ?? (outcome === given ? '' : `${table.name(seat)} overrules the verdict.`);
    settle(doing, open, `${preface} ${text}`.trim());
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
    const deed = words ? `overrules “${open.title}”: ${words}` : `cancels “${open.title}”.`;
    settle(doing, open, `${table.name(seat)} ${deed}`);
  },
});
