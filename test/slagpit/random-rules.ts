import { workshop } from '../../src/games/slagpit/workshop/index.ts';
import type { Bout, Slagpit } from '../../src/games/slagpit/base/kit.ts';
import type { Rng, SetupRequest } from '../../src/kernel/index.ts';
import type { Conformance } from '../../src/kernel/testing/conformance.ts';
import { randomRule, suddenRule } from '../../src/workshop/testing.ts';
import { anyBout, cardsIn } from './bouts.ts';

/** These would end most bouts before anything had happened. */
const ENDINGS = ['win', 'all-lose'];

/** A short bout with some built-in rules, some of the gallery, and two or three rules made at random. */
function withRandomRules(rng: Rng): SetupRequest {
  const request = anyBout(rng);
  const without = rng.int(10) > 0 ? ENDINGS : [];
  const own = Array.from({ length: 2 + rng.int(2) }, (_, index) =>
    (index === 0 ? suddenRule : randomRule)(workshop.dialect, rng, `made-${index}`, without),
  );
  const fitting = workshop.gallery.filter((data) => workshop.compile(data).modes?.includes(request.mode) ?? true);
  const rules = [
    ...(request.rules as string[]),
    ...[...own, ...rng.shuffle(fitting).slice(0, rng.int(4))].map(({ id }) => id),
  ];
  return { ...request, own, rules, options: { ...request.options, base: { rounds: 6 } } };
}

/** The cards, once it is seen that nobody shares a square, or stands there with no health. */
function pieces(game: Bout): string[] {
  const standing = game.world.fighters.filter(({ square }) => square !== null);
  const isMoving = !!game.outcome || game.state.stack.some(({ kind }) => kind === 'travel');
  if (!isMoving && new Set(standing.map(({ square }) => square)).size < standing.length)
    throw new Error('Two fighters share a square.');
  if (standing.some(({ health, out }) => health < 1 || out)) throw new Error('A fighter who is out is on the board.');
  if (game.world.turn.points < 0 || game.world.turn.heat < 0) throw new Error('The turn is overdrawn.');
  return cardsIn(game);
}

export const RANDOM_RULES: Omit<Conformance<Slagpit>, 'games'> = {
  request: withRandomRules,
  conserved: pieces,
  probeEvery: 20,
};
