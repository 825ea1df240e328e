import { capitalised, msg, type Text } from '../../kernel/index.ts';

/** An id as a label: "beam-laser" is "Beam laser". */
export function spell(id: string): string {
  return capitalised(id.replaceAll('-', ' '));
}

export function labelsOf<const Id extends string>(ids: readonly Id[]): Record<Id, string> {
  return Object.fromEntries(ids.map((id) => [id, spell(id)])) as Record<Id, string>;
}

/** "+2", "−1". */
export function signed(number: number): string {
  return number < 0 ? `−${-number}` : `+${number}`;
}

/** Facts side by side, as under a row's name. Those that are empty are left out. */
export function details(first: Text, ...others: readonly Text[]): Text {
  return others.reduce(
    (before, after) => (before && after ? msg('{before} · {after}', { before, after }) : before || after),
    first,
  );
}
