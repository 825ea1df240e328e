import { expect, test } from 'vitest';
import { arenaTable } from '../arena/testing.ts';
import { BEN, CY, Evening } from './testing.ts';
import { giveThumb, recordResult, vote } from './tonight.ts';

const rule = arenaTable.rules.find(({ modes }) => !modes)!.id;

test('each player has one vote on a rule, which they may change, and a thumb apart from it', () => {
  const evening = new Evening(arenaTable, { rules: [rule] }).tap(vote({ rule, thumb: 'up' }));
  evening
    .as(BEN)
    .tap(vote({ rule, thumb: 'up' }))
    .tap(vote({ rule, thumb: 'down' }))
    .tap(vote({ rule, thumb: 'down' }));
  evening.tap(giveThumb({ who: CY, rule, thumb: 'up' }));
  expect(evening.view.tonight).toEqual({
    votes: { [rule]: { up: [0], down: [BEN] } },
    thumbs: { [rule]: { up: [CY], down: [] } },
  });
});

test('a result that is corrected is still the same evening', () => {
  const evening = new Evening(arenaTable, { rules: [rule] }).tap(recordResult({ at: 5, winners: [BEN] }));
  expect(evening.tap(recordResult({ at: 9, winners: [BEN, CY] })).view.tonight.result).toEqual({
    at: 5,
    winners: [BEN, CY],
  });
  expect(evening.log).toEqual(['Ben wins.', 'Ben and Cy win.']);
});
