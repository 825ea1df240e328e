import { chanceOn, given, rollOn, type Die, type RollTable, type RollTerms, type Work } from '../../../kernel/index.ts';

/** The faces of the attack die, from worst to best. */
export const FACES = ['miss', 'graze', 'hit', 'double'] as const;
export type AttackFace = (typeof FACES)[number];

/** The attack die: one miss, three grazes, one hit and one double. */
export const attackDie: Die<AttackFace> = { id: 'attack', faces: ['miss', 'graze', 'graze', 'graze', 'hit', 'double'] };

/** What a real table calls the faces. */
export const TABLE_FACES: Readonly<Record<AttackFace, string>> = {
  miss: 'blank',
  graze: 'creature symbol',
  hit: '1 hit',
  double: '2 hits',
};

/** What each face of the attack die leads to. A face that is left out leads to nothing. */
export type Table<Outcome> = RollTable<AttackFace, Outcome>;

/** A table with one outcome on each of these faces. */
export function onFaces<Outcome>(faces: readonly AttackFace[], outcome: Outcome): Table<Outcome> {
  const table: Partial<Record<AttackFace, Outcome>> = {};
  for (const face of faces) table[face] = outcome;
  return table;
}

/** The faces that are a hit: Hit and Double. */
export const HIT_FACES: readonly AttackFace[] = ['hit', 'double'];

/** A table that succeeds on every face. */
export const ALWAYS: Table<true> = onFaces(FACES, true);

/** A table that succeeds on no face. */
export const NEVER: Table<true> = {};
/** A table that succeeds on Hit and Double. */
export const ON_A_HIT: Table<true> = onFaces(HIT_FACES, true);

/** Gives a frame's next step the table's outcome. The die is rolled only if its faces differ. */
export function consult<Outcome>(
  table: Table<Outcome>,
  terms: RollTerms,
): Work<Outcome | undefined> | ReturnType<typeof given<Outcome | undefined>> {
  const { miss, graze, hit, double } = table;
  return miss === graze && graze === hit && hit === double ? given(miss) : rollOn(attackDie, table, terms);
}

/** The chance that the table gives any outcome. */
export function oddsOf(table: Table<unknown>): number {
  return chanceOn(attackDie, table);
}

/** The mean of some number in the table's outcomes. */
export function meanOf<Outcome>(table: Table<Outcome>, measure: (outcome: Outcome) => number): number {
  let total = 0;
  for (const face of attackDie.faces) {
    const outcome = table[face];
    if (outcome !== undefined) total += measure(outcome);
  }
  return total / attackDie.faces.length;
}
