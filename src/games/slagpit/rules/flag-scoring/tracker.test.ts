import { expect, test } from 'vitest';
import { ANA, BEN, CY, Evening } from '../../../../companion/table/testing.ts';
import { arenaTable } from '../../../../companion/arena/testing.ts';

const table = (options = {}): Evening =>
  new Evening(arenaTable, {
    mode: 'capture-the-flag',
    players: 4,
    rules: ['flag-scoring'],
    options: { 'flag-scoring': options },
  });
const score = (evening: Evening): unknown[] => evening.rows('scores').map(({ cells }) => cells.points);

// Ana and Cy are Red, and Ben is Blue.
test.each([
  ['an opponent', { by: ANA, victim: BEN }, [1, 0]],
  ['an opponent next to your flag', { by: ANA, victim: BEN, nextToFlag: true }, [2, 0]],
  ['their carrier next to your flag', { by: ANA, victim: BEN, carrier: true, nextToFlag: true }, [3, -1]],
  ['a team-mate', { by: ANA, victim: CY }, [-1, 0]],
  ['your own carrier', { by: ANA, victim: CY, carrier: true }, [-4, 0]],
  ['yourself', { by: BEN, victim: BEN }, [0, -2]],
  ['a carrier, by a hazard', { by: -2, victim: BEN, carrier: true }, [0, -3]],
  ['a carrier, by an automatic weapon', { by: -1, victim: BEN, carrier: true }, [0, -1]],
])('a frag of %s', (_what, frag, points) => {
  expect(score(table().press('Frag', frag).accept())).toEqual(points);
});

test('with stacking, the carrier next to your flag is worth 5', () => {
  const evening = table({ stack: true }).press('Frag', { carrier: true, nextToFlag: true });
  expect(evening.verdict).toBe('Ana frags Ben, the carrier. Red +5, Blue −1.');
});

test('three captures win, and a recovery scores 2 for the team of whoever taps', () => {
  const evening = table().as(BEN).press('Flag recovered').accept().as(ANA);
  for (let capture = 0; capture < 3; capture++) evening.press('Flag captured').accept();
  expect(score(evening)).toEqual([15, 2]);
  expect(evening.readout('First to 15')).toBe('Red wins');
});

test('from five players up, each has a button that asks only whom they fragged', () => {
  expect(table().row('teams', 'Ben').buttons).toEqual([]);
  const evening = new Evening(arenaTable, { mode: 'capture-the-flag', players: 5, rules: ['flag-scoring'] });
  expect(Object.keys(evening.row('teams', 'Ben').buttons[0]!.controls)).toEqual(['victim', 'carrier', 'nextToFlag']);
  expect(evening.pressOn('teams', 'Ben', 'Frag', { victim: CY }).verdict).toBe('Ben frags Cy. Blue +1.');
});
