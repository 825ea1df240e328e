import { expect, test } from 'vitest';
import { botStream, think } from '../../src/bots/play.ts';
import { randomBot } from '../../src/bots/random.ts';
import { featuresOf, type Mode } from '../../src/games/slagpit/arena/index.ts';
import { ARENAS } from '../../src/games/slagpit/arenas/index.ts';
import type { Bout, Slagpit } from '../../src/games/slagpit/base/kit.ts';
import { slagpitGame } from '../../src/games/slagpit/index.ts';
import { createSetup, Edition, equal, Game, must, type Rule } from '../../src/kernel/index.ts';

const REMIXED = slagpitGame.rules.filter(({ remix }) => remix);
/** The bouts in which the original must fire, and the most to play for them. */
const [FIRINGS, MOST_BOUTS] = [2, 400];

function tablesFor({ features, modes }: Rule<Slagpit>): { map: string; mode: Mode }[] {
  return Object.entries(ARENAS)
    .filter(([, arena]) => features.every((feature) => featuresOf(arena).some((each) => each === feature)))
    .flatMap(([map, arena]) =>
      arena.modes.filter((mode) => modes?.includes(mode) ?? true).map((mode) => ({ map, mode })),
    );
}

/** What players can see of a bout, the open choices, and how far every stream of chance has run. */
function courseOf({ world, state, decisions: [decision], outcome }: Bout): unknown {
  return { world, chance: state.chance, seat: decision?.seat, choices: decision?.choices, outcome };
}

/** Plays one bout under both rules with the same choices, and says whether the original fired. */
function playBoth(rule: Rule<Slagpit>, bout: number): boolean {
  const tables = tablesFor(rule);
  const { map, mode } = must(tables[bout % tables.length]);
  const [original, remixed] = [rule, must(rule.remix)].map(({ id }) => {
    const request = { seed: bout, mode, settings: { map }, rules: [id], own: [must(rule.remix)] };
    return Game.start(new Edition(slagpitGame, createSetup(slagpitGame, request)), bout);
  }) as [Bout, Bout];
  const rng = botStream(bout);
  while (!original.outcome) {
    const decision = must(original.decisions[0]);
    // No bot that thinks would blink with a flag, so here every carrier who can does.
    const isCarrying = original.world.flags.some(({ carrier }) => carrier === decision.seat);
    const blink = isCarrying ? decision.choices?.find(({ type }) => type === 'blink') : undefined;
    const choice = blink ?? think(original, decision, rng, rng.int(5) === 0 ? randomBot : undefined);
    original.choose(decision, choice);
    remixed.choose(must(remixed.decisions[0]), choice);
    if (!equal(courseOf(remixed), courseOf(original)))
      expect(courseOf(remixed), `bout ${bout}`).toEqual(courseOf(original));
  }
  return must(original.fired[rule.id]) > 0;
}

test('twelve rules can be remixed, each under an id of its own', () => {
  expect(REMIXED.map(({ remix }) => remix?.id)).toEqual(REMIXED.map(({ id }) => `my-${id}`));
  expect(REMIXED).toHaveLength(12);
});

test.each(REMIXED)('the remix of $id plays like it, decision for decision', (rule) => {
  let firings = 0;
  for (let bout = 0; firings < FIRINGS && bout < MOST_BOUTS; bout++) if (playBoth(rule, bout)) firings++;
  expect(firings).toBe(FIRINGS);
});
