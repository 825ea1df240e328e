// How often a crew on the hunt earns its first extra die: `node scripts/bench.js rules/kill-experience [dives]`.
import type { Dive } from '../../src/games/brinelock/base/kit.ts';
import { swapQuestion } from '../../src/games/brinelock/base/objective-swap.ts';
import { killExperience, thresholdsFor } from '../../src/games/brinelock/rules/kill-experience/rule.ts';
import { skullsOf } from '../../src/games/brinelock/rules/skull-tokens/rule.ts';
import { must } from '../../src/kernel/index.ts';
import { CREWS, play, rate } from '../dives/crews.ts';

const dives = Number(process.argv[2] ?? 400);

/** Swaps the first objective for The Hunter, and declines any other swap. */
function dealHunter(game: Dive): void {
  for (
    let decision = must(game.decisions[0]);
    decision.kind === swapQuestion.kind;
    decision = must(game.decisions[0])
  ) {
    const isHunter = 'objective' in decision.fields && decision.fields.objective === 'the-hunter';
    game.choose(decision, decision.choices?.[Number(isHunter)]);
  }
}

console.log(`Per cent, with 95% intervals, over seeds 0 to ${dives - 1} for each crew.`);
for (const crew of CREWS) {
  const hunts = play(dives, crew, 'heuristic', 'all', dealHunter);
  console.log({
    crew,
    'first extra die': rate(
      hunts.map((game) => skullsOf(game) >= must(thresholdsFor(game.mode, game.rule(killExperience).options)[0])),
    ),
  });
}
