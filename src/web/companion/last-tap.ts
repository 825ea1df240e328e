import type { Control, Controls, Value } from '../../companion/index.ts';

/** More buttons than these could not be told apart at a glance. */
const MOST_BUTTONS = 30;
const MOST_COLUMNS = 5;

export interface Axis {
  readonly name: string;
  readonly control: Control;
  readonly values: readonly Value[];
}

function axisOf(name: string, control: Control): Axis | undefined {
  if (control.kind === 'flag') return { name, control, values: [false, true] };
  return control.kind === 'pick' ? { name, control, values: control.choices.map(({ value }) => value) } : undefined;
}

/**
 * The one or two controls of a form that its last tap settles, by a button for each value or pair of values. They are
 * the last choices that it asks for, with a lone switch after them. A form that ends in anything else has none.
 */
export function lastTapOf(controls: Controls): { readonly rows?: Axis; readonly columns: Axis } | undefined {
  const axes = Object.entries(controls).map(([name, control]) => axisOf(name, control));
  const trailing = axes.slice(axes.lastIndexOf(undefined) + 1).flatMap((axis) => axis ?? []);
  const picks = trailing.filter(({ control }) => control.kind === 'pick');
  const last = picks.at(-1);
  if (!last || last.values.length > MOST_BUTTONS) return undefined;
  const [rows, columns] = picks.length > 1 ? picks.slice(-2) : trailing.at(-2) === last ? trailing.slice(-2) : [];
  const fits =
    rows &&
    columns &&
    columns.values.length <= MOST_COLUMNS &&
    rows.values.length * columns.values.length <= MOST_BUTTONS;
  return fits ? { rows, columns } : { columns: last };
}
