import { expect, test } from 'vitest';
import { Evening } from '../../../../companion/table/testing.ts';
import { survivalTable } from '../../../../companion/survival/testing.ts';

const attacked = (room = {}, options = {}): Evening =>
  new Evening(survivalTable, { rules: ['larva-retreat'], options: { 'larva-retreat': options } }).press(
    'Attacked with a larva inside',
    room,
  );

test('alone with one intruder, a hit makes it retreat', () => {
  expect(attacked().roll('hit').verdict).toMatch(/retreats/);
  expect(attacked().roll('graze').verdict).toMatch(/attacks as usual/);
});

test('with company there is no roll', () => {
  expect(attacked({ crew: 2 }).verdict).toMatch(/no roll/);
  expect(attacked({ intruders: 2 }).verdict).toMatch(/no roll/);
});

test('the faces are set by the names that the table knows', () => {
  expect(attacked({}, { faces: ['creature symbol'] }).roll('graze').verdict).toMatch(/retreats/);
});
