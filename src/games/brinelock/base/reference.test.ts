import { expect, test } from 'vitest';
import { createSetup, Match, TUNINGS } from '../../../kernel/index.ts';
import { brinelockGame } from '../index.ts';
import { referenceOf } from './reference.ts';

test.each(TUNINGS)('with the %s tuning, the sheet has the dive’s own rooms and items, house rules’ too', (tuning) => {
  const match = Match.start(brinelockGame, createSetup(brinelockGame, { seed: 1, rules: 'all', settings: { tuning } }));
  const { content, derived } = match.game;
  const { rooms, items } = referenceOf(brinelockGame, match.view('public'));
  expect(rooms.map(({ text }) => text)).toEqual(Object.values(content.rooms).map(({ text }) => text));
  expect(items.map(({ id, copies }) => [id, copies])).toEqual(
    [...derived.items].map(([id, { copies = 0 }]) => [id, copies]),
  );
});

test.each(TUNINGS)('a view knows the %s tuning, even with a number changed', (tuning) => {
  const [name, { max }] = Object.entries(brinelockGame.numbers)[0];
  const setup = createSetup(brinelockGame, { seed: 1, options: { base: { [name]: max } }, settings: { tuning } });
  expect(Match.start(brinelockGame, setup).view('public').tuning ?? 'standard').toBe(tuning);
});
