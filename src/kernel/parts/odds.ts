import type { Work } from './frame.ts';
import { ROLL, sum, type Die, type Face, type Roll, type RollTable } from './roll.ts';

/** The chance that one roll on a table gives an outcome that passes the test. */
export function chanceOn<F extends Face, Outcome>(
  die: Die<F>,
  table: RollTable<F, Outcome>,
  test: (outcome: Outcome | undefined) => boolean = (outcome) => outcome !== undefined,
): number {
  return die.faces.filter((face) => test(table[face])).length / die.faces.length;
}

/** The chance that a piece of work is, or by way of `rollFor` leads to, work of the given kind. */
export function chanceOfWork(work: Work | null | undefined, wanted: { readonly kind: string }): number {
  if (work?.kind !== ROLL) return Number(work?.kind === wanted.kind);
  const { die, table, performs } = work.fields as Roll;
  if (!performs) return 0;
  return sum(die.faces.map((face) => chanceOfWork(table?.[face] as Work | undefined, wanted))) / die.faces.length;
}

const knownSums = new WeakMap<Die<number>, (readonly number[])[]>();

/** The chance of each total of `count` dice, indexed by that total. */
export function sumChances(die: Die<number>, count: number): readonly number[] {
  if (count <= 0) return [1];
  const known = knownSums.get(die) ?? [];
  knownSums.set(die, known);
  return (known[count] ??= addDie(sumChances(die, count - 1), die));
}

function addDie(before: readonly number[], { faces }: Die<number>): number[] {
  return Array.from(
    { length: before.length + Math.max(...faces) },
    (_, total) => sum(faces.map((face) => before[total - face] ?? 0)) / faces.length,
  );
}

/** The chance that `count` dice add up to `total` or more. */
export function chanceOfAtLeast(die: Die<number>, count: number, total: number): number {
  return total <= count * Math.min(...die.faces) ? 1 : sum(sumChances(die, count).slice(total));
}
