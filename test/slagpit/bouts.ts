import { botStream, think } from '../../src/bots/play.ts';
import { randomBot } from '../../src/bots/random.ts';
import { createSetup, Edition, equal, Game, must, Refusal, Rng, type SetupRequest } from '../../src/kernel/index.ts';
import { randomRequest } from '../../src/kernel/testing/random-setup.ts';
import type { Mode } from '../../src/games/slagpit/arena/index.ts';
import { ARENAS } from '../../src/games/slagpit/arenas/index.ts';
import type { Bout } from '../../src/games/slagpit/base/kit.ts';
import { slagpitGame } from '../../src/games/slagpit/index.ts';

/** Any mode, any arena that has it, any number of fighters and teams, and any rules and options. */
export function anyBout(rng: Rng): SetupRequest & { mode: string; settings: { map: string } } {
  const request = randomRequest(slagpitGame, rng, 'heuristic');
  const [map] = rng.pick(Object.entries(ARENAS).filter(([, { modes }]) => modes.includes(request.mode as Mode)));
  const teams = request.mode === 'capture-the-flag' ? 2 : 2 + rng.int(Math.min(3, request.seats.length - 1));
  const settings = { map, teams, randomSpawns: rng.int(2) === 0 };
  return { ...request, settings };
}

/** Every card of the deck, wherever it is. The spares that house rules hand out are none of them. */
export function cardsIn({ world, derived: { items } }: Bout): string[] {
  const held = world.fighters.flatMap(({ weapons, gear, loaded }) => [
    ...weapons.map(({ card }) => card),
    ...gear,
    ...loaded,
  ]);
  const cards = [
    ...world.deck.draw,
    ...world.deck.discards,
    ...world.crate,
    ...world.loot.map(({ card }) => card),
    ...held,
  ];
  for (const [card, spares] of Object.entries(world.spares ?? {})) {
    for (let left = spares; left > 0; left--) cards.splice(cards.indexOf(card), 1);
  }
  return cards.filter((card) => (items.weapons[card] ?? items.gear[card])?.copies !== 0).sort();
}

/** The random bot does what no sensible fighter would, so it has a share of the decisions: so many quarters, by bout. */
const RANDOM_QUARTERS = [0, 1, 4, 4, 4, 4, 4, 4, 4, 4];

function playBout(game: Bout, rng: Rng, quarters: number): void {
  while (!game.outcome) {
    const decision = must(game.decisions[0]);
    // The heuristic bot never blinks away from a flag that it would lose, so here every carrier who can blink does.
    const isCarrying = game.world.flags.some(({ carrier }) => carrier === decision.seat);
    const blink = isCarrying ? decision.choices.find(({ type }) => type === 'blink') : undefined;
    const choice = blink ?? think(game, decision, rng, rng.int(4) < quarters ? randomBot : undefined);
    if (game.choose(decision, choice) instanceof Refusal) throw new Error(`${JSON.stringify(choice)} is refused.`);
  }
}

/** Plays bouts at some random tables, and returns the modes and arenas played and the rules that fired. */
export function playBouts(tables: number, boutsEach: number): string[] {
  const seen = new Set<string>();
  for (let table = 0; table < tables; table++) {
    const request = anyBout(Rng.from(`bouts/${table}`));
    const edition = new Edition(slagpitGame, createSetup(slagpitGame, request));
    seen.add(request.mode).add(request.settings.map);
    for (let bout = 0; bout < boutsEach; bout++) {
      const seed = `${table}/${bout}`;
      try {
        const game = Game.start(edition, seed);
        const cards = cardsIn(game);
        playBout(game, botStream(seed), must(RANDOM_QUARTERS[bout % RANDOM_QUARTERS.length]));
        if (!equal(cards, cardsIn(game))) throw new Error('A card has been made or lost.');
        for (const [id, count] of Object.entries(game.fired)) if (count > 0) seen.add(id);
      } catch (cause) {
        throw new Error(`Bout ${seed} of ${JSON.stringify(request)} failed.`, { cause });
      }
    }
  }
  return [...seen];
}
