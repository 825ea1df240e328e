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
