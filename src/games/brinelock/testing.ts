import { Rng, type Choice } from '../../kernel/index.ts';
import { checkConformance, type Conformance } from '../../kernel/testing/index.ts';
import type { Brinelock } from './base/kit.ts';
import { heuristic } from './bot/index.ts';
import { stageScene, type Scene, type SceneSpec } from './scene.ts';

/** Runs the conformance suite on the first moves from a scene, for secrets that random dives seldom come to. */
export function checkSecrets(spec: SceneSpec, secrets: Conformance<Brinelock>['secrets']): Promise<number> {
  const { definition, setup } = stageScene(spec);
  const { mode, seats, rules } = setup;
  return checkConformance(definition, {
    games: 2,
    stopAfter: 12,
    probeEvery: 1,
    secrets,
    request: (rng) => ({ seed: rng.int(1000), mode, seats, rules: Object.keys(rules), options: rules }),
  });
}

/** What the heuristic bot would choose at a scene's open decision. */
export function botChoice({ game, decision }: Scene): Choice {
  return heuristic.choose({ decision, rng: Rng.from(1), imagine: () => game });
}
