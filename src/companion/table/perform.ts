import { msg, must, quote, term, type Face, type Seat, type Text } from '../../kernel/index.ts';
import { gist, type AnyDeed, type AnyDoing } from './deed.ts';
import { controlsOf, defaultsOf, readValues } from './field.ts';
import { note, tapped } from './log.ts';
import type { Call, Dice, Table, Tap, Verdict } from './types.ts';

const MOST_CALLS = 30;

/** A tap that has been checked against the table as it stands. */
export interface Checked {
  readonly deed: AnyDeed;
  readonly doing: AnyDoing;
}

interface Refused {
  readonly refusal: Text;
}

/** Checks a tap, or says why it cannot be done. */
export function check(table: Table, seat: Seat, { type, row: id, atOnce, ...given }: Tap): Checked | Refused {
  const deed = table.derived.deeds.get(type)?.deed;
  if (!deed) return { refusal: msg('This table has no deed called {type}.', { type: quote(type) }) };
  const { spec, on } = deed;
  const row = on && must(table.derived.ledgers.get(on.id)).find(table, id);
  if (on && !row) return { refusal: msg('That is no longer on the table.') };
  const controls = controlsOf(spec.fields ?? {}, table, seat);
  const read = readValues(controls, spec.partial ? given : { ...defaultsOf(controls), ...given });
  if ('refusal' in read) return read;
  const { values } = read;
  if (spec.partial && Object.keys(values).length === 0) return { refusal: msg('Nothing has been changed.') };
  const doing = { ...values, table, seat, row, values };
  const refusal =
    spec.when?.(doing) === false
      ? msg('"{label}" cannot be done as things now stand.', { label: term(spec.label) })
      : spec.refuse?.(doing);
  return refusal ? { refusal } : { deed, doing };
}

/** Why a person may not tap this, beyond what `check` says. A verdict that has been accepted is not held to it. */
export function barred({ deed, doing: { table, seat, row, values } }: Checked): Text | undefined {
  if (deed.spec.judge && table.world.calls.length >= MOST_CALLS) {
    return msg('{most} rolls and verdicts are waiting. Finish or cancel some of them first.', { most: MOST_CALLS });
  }
  const secret = deed.on && table.derived.ledgers.get(deed.on.id)?.spec.secret;
  if (!secret || !row || !deed.spec.partial || !(secret.column in values)) return undefined;
  return (secret.knownTo(row)?.includes(seat) ?? true)
    ? undefined
    : msg('Only someone who knows a secret may correct it.');
}

/** Runs code as the rule that a deed belongs to, so that the log links to it. */
export function asRuleOf(table: Table, type: string, act: () => void): void {
  const rule = table.derived.deeds.get(type)?.rule;
  if (rule) table.actAs(table.edition.rule(rule), act);
  else act();
}

export function performTapped(table: Table, seat: Seat, tap: Tap): void {
  table.emit(tapped, { seat, final: table.derived.deeds.get(tap.type)?.deed.spec.final });
  const checked = check(table, seat, tap);
  if ('refusal' in checked) return note(table, checked.refusal);
  const line = checked.deed.spec.log?.(checked.doing);
  if (line) asRuleOf(table, tap.type, () => note(table, line));
  perform(checked);
}

/** Does what follows from something else. A tap that has meanwhile become impossible is skipped, and the log says so. */
export function performAll(table: Table, seat: Seat, taps: readonly Tap[]): void {
  for (const tap of taps) {
    const checked = check(table, seat, tap);
    if ('refusal' in checked) note(table, msg('Skipped: {reason}', { reason: checked.refusal }));
    else perform(checked);
  }
}

function perform(checked: Checked): void {
  const { deed, doing } = checked;
  asRuleOf(doing.table, deed.type, () => {
    if (deed.spec.judge) doing.table.world.calls.push(openCall(checked));
    else performAll(doing.table, doing.seat, deed.spec.perform?.(doing) ?? []);
  });
}

function openCall(checked: Checked): Call {
  const { deed, doing } = checked;
  const { table, seat, row, values } = doing;
  const subject = deed.on && row && must(table.derived.ledgers.get(deed.on.id)).name(table, row);
  const label = term(deed.spec.label);
  const call = {
    id: table.world.nextId++,
    seat,
    title: subject ? msg('{subject}: {label}', { subject, label }) : label,
    tap: { ...values, type: deed.type, row: row?.id },
  };
  const dice = deed.spec.dice?.(doing);
  return dice ? { ...call, dice, legend: legendOf(checked, dice) } : { ...call, verdict: judge(checked, []) };
}

function legendOf(checked: Checked, { die, count, read }: Dice): Call['legend'] {
  if (count > 1 && read !== 'best') return undefined;
  return Object.fromEntries(die.faces.map((face) => [face, gist(judge(checked, [face]))]));
}

export function judge({ deed, doing }: Checked, faces: readonly Face[]): Verdict {
  return must(deed.spec.judge?.(doing, faces), 'a verdict');
}
