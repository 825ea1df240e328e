import { attackDie, FACES, type AttackFace, type Table } from './dice.ts';

/** A Graze deals 1 too, if the attacker discards a card for it. */
export const DAMAGE: Table<number> = { hit: 1, double: 2 };

export interface Dice {
  readonly rolled: number;
  readonly kept: number;
}

function bestFirst(faces: readonly AttackFace[]): AttackFace[] {
  return faces.toSorted((a, b) => FACES.indexOf(b) - FACES.indexOf(a));
}

/** Each different set of `count` of these faces, the best first. */
export function waysToKeep(faces: readonly AttackFace[], count: number): AttackFace[][] {
  if (count === 0) return [[]];
  return bestFirst(faces).flatMap((face, index, sorted) =>
    face === sorted[index - 1] ? [] : waysToKeep(sorted.slice(index + 1), count - 1).map((rest) => [face, ...rest]),
  );
}

/** The damage of these faces, when up to `grazes` Grazes deal 1 each. */
export function damageOf(faces: readonly AttackFace[], table: Table<number>, grazes: number): number {
  let damage = 0;
  for (const face of faces) damage += face === 'graze' && grazes-- > 0 ? 1 : (table[face] ?? 0);
  return damage;
}

/** The chance that the best dice of a roll pass a test. */
export function chanceOfDice({ rolled, kept }: Dice, test: (faces: readonly AttackFace[]) => boolean): number {
  // A house rule may make the test slow, and most rolls come to the same few dice.
  const results = new Map<string, boolean>();
  const passes = (best: readonly AttackFace[]): boolean => {
    const result = results.get(best.join()) ?? test(best);
    results.set(best.join(), result);
    return result;
  };
  const from = (faces: readonly AttackFace[]): number => {
    if (faces.length === rolled) return Number(passes(bestFirst(faces).slice(0, kept)));
    const sides = (face: AttackFace): number => attackDie.faces.filter((side) => side === face).length;
    return FACES.reduce((total, face) => total + sides(face) * from([...faces, face]), 0) / attackDie.faces.length;
  };
  return from([]);
}
