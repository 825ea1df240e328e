import { expect, test } from 'vitest';
import { ANA, BEN, Evening } from '../../../../companion/table/testing.ts';
import { arenaTable } from '../../../../companion/arena/testing.ts';

function table(options = {}): Evening {
  const request = { mode: 'domination', players: 2, rules: ['enhanced-domination'] };
  return new Evening(arenaTable, { ...request, options: { 'enhanced-domination': options } })
    .press('Add a control point')
    .press('Add a control point')
    .pressOn('points', 'Point A', 'Enter');
}

test('a point taken in turn 1 and left alone scores at the end of turns 6, 12 and 18', () => {
  const evening = table();
  const points = Array.from({ length: 18 }, () => evening.press('End turn').row('scores', 'Red').cells.points);
  expect([1, 2, 3].map((score) => points.indexOf(score) + 1)).toEqual([6, 12, 18]);
  expect(evening.row('points', 'Point B').notes).toEqual(['Unmarked']);
  expect(evening.readout('First to 6')).toBe('3 to go');
});

test.each([
  [true, 'Red, die on 1'],
  [false, 'Red, die on 2'],
])(
  'with ownTeamResets %s, entering one’s own point leaves %s, and the other team takes it over',
  (ownTeamResets, note) => {
    const evening = table({ ownTeamResets }).press('End turn').pressOn('points', 'Point A', 'Enter');
    expect(evening.row('points', 'Point A').notes).toEqual([note]);
    expect(evening.as(BEN).pressOn('points', 'Point A', 'Enter').row('points', 'Point A').notes).toEqual([
      'Blue, die on 1',
    ]);
  },
);

test('two people who end the same turn end it once', () => {
  const evening = table();
  const seenByBen = evening.as(BEN).view.main[0]!.tap;
  evening.as(ANA).press('End turn');
  expect(() => evening.as(BEN).tap(seenByBen)).toThrow('Turn 1 has already been ended.');
});

test('the team that reaches the target wins, and a tie plays on', () => {
  const evening = table().correct('scores', 'Red', { points: 6 }).correct('scores', 'Blue', { points: 6 });
  expect(evening.readout('First to 6')).toBe('0 to go');
  evening.correct('points', 'Point A', { die: 6 }).press('End turn');
  expect(evening.log.slice(-2)).toEqual(['Red scores Point A.', 'Red wins.']);
});
