import { expect, test } from 'vitest';
import type { Rng, Seat } from '../../kernel/index.ts';
import { checkConformance, randomRequest } from '../../kernel/testing/index.ts';
import { randomRule, suddenRule } from '../../workshop/testing.ts';
import type { Dive } from './base/kit.ts';
import type { Item } from './base/world.ts';
import { brinelockGame } from './index.ts';
import { workshop } from './workshop/index.ts';

const others = (game: Dive, seat: Seat) => game.world.crew.filter((_, other) => other !== seat);

const dealt = ({ id, extra }: Item) => (extra ? [] : [id]);

/** Contamination is endless, and what is crafted or found comes from no deck. */
function pieces({ world, derived }: Dive) {
  const { crew, rooms, decks, aside, intruders, brood } = world;
  const items = [
    ...crew.flatMap(({ items, found }) => [...items.flatMap(dealt), ...found]),
    ...rooms.flatMap(({ floor }) => floor.flatMap(({ item }) => dealt(item))),
    ...Object.values(decks).flatMap(({ draw, discards }) => [...draw, ...discards]),
    ...Object.values(aside).flat(),
  ];
  const cardsOf = (kind: 'larva' | 'adult') =>
    brood[kind] + intruders.filter((each) => each.kind === kind && !each.hatched).length;
  return {
    items: items.filter((id) => derived.items.get(id)!.colour).sort(),
    cards: crew.map(({ hand, deck }) =>
      [...hand, ...deck.draw, ...deck.discards].filter((card) => card !== 'contamination').sort(),
    ),
    rooms: rooms.map(({ kind }) => kind).sort(),
    brood: [cardsOf('larva'), cardsOf('adult')],
  };
}

function request(rng: Rng) {
  return randomRequest(brinelockGame, rng, rng.int(3) === 0 ? 'human' : 'random');
}

test('random dives with random rules keep every promise of the kernel, and leak no secret', async () => {
  const decisions = await checkConformance(brinelockGame, {
    games: 8,
    request,
    conserved: pieces,
    secrets: {
      hands: (game, seat) => others(game, seat).map(({ hand }) => hand),
      'own deck': (game, seat) => game.world.crew[seat]!.deck.draw,
      items: (game, seat) => others(game, seat).map(({ items }) => items),
      'item decks': (game) => game.world.decks,
      objectives: (game, seat) => others(game, seat).map(({ objective }) => objective),
      rooms: (game) => game.world.rooms.map(({ kind }) => kind),
      tokens: (game) => game.world.rooms.map(({ token }) => token),
    },
  });
  expect(decisions).toBeGreaterThan(500);
});

/** Rules made at random, with one from the gallery, on top of the built-in ones. */
function withDataRules(rng: Rng) {
  const { dialect, gallery } = workshop;
  // The first three would end most dives at once, and the last makes a piece.
  const without = ['win', 'all-lose', 'flood', 'add-to-brood'];
  const own = [randomRule(dialect, rng, 'random', without), suddenRule(dialect, rng, 'sudden', without)];
  const base = request(rng);
  const shown = rng.pick(gallery.filter((rule) => workshop.compile(rule).modes?.includes(base.mode) ?? true));
  return { ...base, own, rules: [...(base.rules as string[]), shown.id, ...own.map(({ id }) => id)] };
}

test('so do dives with rules from the workshop, whose effects may come at any moment', async () => {
  const spec = { games: 8, stopAfter: 120, request: withDataRules, conserved: pieces };
  expect(await checkConformance(brinelockGame, spec)).toBeGreaterThan(400);
});
