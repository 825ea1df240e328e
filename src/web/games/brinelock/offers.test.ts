import { expect, test } from 'vitest';
import { tapsTo } from '../../../../test/dive-taps.ts';
import { think } from '../../../bots/play.ts';
import { brinelockGame } from '../../../games/brinelock/index.ts';
import { createSetup, Match, Rng } from '../../../kernel/index.ts';
import { isPass, likelyOffer, looseOffers, payable, suggestedPayment, type Situation } from './offers.ts';

/** Every decision of a few dives with all the house rules, as the deciding seat's screen has it. */
const situations: Situation[] = [1, 2, 3, 4, 5, 6].flatMap((seed) => {
  const mode = seed % 2 === 0 ? 'co-op' : 'semi-co-op';
  const setup = createSetup(brinelockGame, { seed, mode, seats: ['heuristic', 'heuristic', 'random'] });
  const match = Match.start(brinelockGame, setup);
  const rng = Rng.from(seed);
  const met: Situation[] = [];
  for (let [open] = match.game.decisions; open; [open] = match.game.decisions) {
    const { world, decisions } = match.view(open.seat);
    met.push({ world, me: world.crew[open.seat]!, decision: decisions[0] });
    match.submit({ type: 'choose', seat: open.seat, decision: open.id, choice: think(match.game, open, rng) });
  }
  return met;
});
const turns = situations.filter(({ decision }) => decision!.kind === 'turn');

test('every legal choice can be reached by tapping', () => {
  const lost = situations.flatMap((situation) =>
    situation.decision!.offers.filter((offer) => !isPass(offer) && !tapsTo(situation, offer)),
  );
  expect(lost).toEqual([]);
  expect(turns.length).toBeGreaterThan(200);
});

test('a suggested payment is as many different cards as the cost, and never the card being played', () => {
  for (const situation of turns) {
    for (const offer of situation.decision!.offers) {
      const card = situation.me.hand!.findLastIndex(({ id }) => id === offer.preview.card);
      const payment = suggestedPayment(situation, offer, card < 0 ? {} : { card });
      expect(new Set(payment).size).toBe(offer.preview.cost);
      expect(payment).not.toContain(card);
    }
  }
});

test('contamination cannot be picked to pay', () => {
  const situation = turns.find(({ me }) => me.hand!.some((card) => card.contamination))!;
  const places = payable(situation, situation.decision!.offers[0]!, {});
  expect(places.map((place) => situation.me.hand![place])).toEqual(
    situation.me.hand!.filter((card) => !card.contamination),
  );
});

test('two taps on a room only ever move or shoot, and two on an item never drop it', () => {
  const put = (focusesOf: (situation: Situation) => object[]) =>
    new Set(turns.flatMap((each) => focusesOf(each).flatMap((focus) => likelyOffer(each, focus)?.choice.type ?? [])));
  expect(put(({ world }) => world.rooms.map(({ id }) => ({ room: id })))).toEqual(new Set(['move', 'shoot']));
  expect(put(({ me }) => me.items.map(({ id }) => ({ item: id })))).not.toContain('drop');
});

test('a question lists a choice that has odds, even if it is made with a card', () => {
  const situation = situations.find(({ decision }) => decision!.kind === 'pay')!;
  const offer = situation.decision!.offers[0]!;
  const risky = { ...offer, preview: { ...offer.preview, risks: [{ label: 'Disarmed', chance: 0.5 }] } };
  expect(looseOffers({ ...situation, decision: { ...situation.decision!, offers: [offer, risky] } })).toEqual([risky]);
});
