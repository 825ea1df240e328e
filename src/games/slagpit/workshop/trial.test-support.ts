import { must } from '../../../kernel/index.ts';
import type { DataRuleView } from '../../../workshop/index.ts';
import { scene, type Scene, type SceneSpec } from '../scene.ts';
import { workshop } from './index.ts';

/** Ada and Bo, two squares apart. Each has 4 health, 2 accuracy dice and 2 health dice. */
export const ADA = { at: 'A1', name: 'Ada' } as const;
export const BO = { at: 'C1', name: 'Bo' } as const;

/** The dice of a rivet gun's shot that hits at up to 6 squares, for so many wounds: 0 to 4. */
export function shotFor(wounds: number): number[] {
  return [
    3,
    3,
    ...must(
      [
        [1, 1],
        [2, 3],
        [4, 4],
        [5, 6],
        [6, 6],
      ][wounds],
    ),
    1,
    1,
  ];
}

/** A scene under one rule, given as data. */
export function under(data: object, spec: Partial<SceneSpec> = {}): Scene {
  return scene({ map: ['. . . . . . . .'], fighters: [ADA, BO], rules: [workshop.compile(data)], ...spec });
}

/** A scene under the rule "Trial", which has these clauses. */
export function trial(clauses: readonly object[], spec?: Partial<SceneSpec>): Scene {
  return under({ format: 'overrule-rule', version: 1, game: 'slagpit', id: 'trial', title: 'Trial', clauses }, spec);
}

export function talliesOf(bout: Scene): (number | undefined)[] {
  const [rule] = Object.values(bout.view(0).rules);
  return (must(rule).state as DataRuleView).tallies.map(({ value }) => value);
}

/** The squares that bear a mark. */
export function marked(bout: Scene, mark: string): string[] {
  return bout.view(0).markers.flatMap(({ label, place }) => (label === mark ? bout.nameOf(place) : []));
}
