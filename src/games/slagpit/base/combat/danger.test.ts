import { expect, test } from 'vitest';
import { scene, type SceneFighter, type SceneSpec } from '../../scene.ts';
import { chanceOfFrag, menacesTo } from './danger.ts';

/** 2D beats 2D in 575 of 1,296 rolls. */
const WOUND = 575 / 1296;
/** One die of speed and 3 more make 4 to 9 points, and the rivet gun fires three times with overheating. */
const SLOW: SceneFighter = { build: { speed: 1, accuracy: 2 } };

function danger(spec: SceneSpec, square = 'A1') {
  const bout = scene(spec);
  const menaces = menacesTo(bout.game, 0);
  return {
    frag: chanceOfFrag(bout.game, 0, bout.square(square), menaces),
    raids: menaces.flatMap((menace) =>
      menace.raidsOn(bout.square(square)).map(({ from, chance }) => [bout.nameOf(from), Math.round(6 * chance)]),
    ),
  };
}

test('every shot of every enemy counts, and a team-mate’s do not', () => {
  const fighters = [{ at: 'A1', health: 1 }, { at: 'B1' }, { at: 'C1' }];
  expect(danger({ map: ['. . .'], fighters }).frag).toBeCloseTo(1 - (1 - WOUND) ** 6, 10);
  expect(danger({ map: ['. . .'], fighters, mode: 'teams' }).frag).toBeCloseTo(1 - (1 - WOUND) ** 3, 10);
});

test('an enemy who must round a corner gets there only on a good roll', () => {
  const map = ['. ### ### ### ### ### ### ### ###', '. ### ### ### ### ### ### ### ###', '. . . . . . . . .'];
  const { frag, raids } = danger({
    map,
    fighters: [
      { at: 'A1', health: 1 },
      { ...SLOW, at: 'I3' },
    ],
  });
  expect(raids).toEqual([['A3', 2]]);
  expect(frag).toBeCloseTo((2 / 6) * (1 - (1 - WOUND) ** 3), 10);
});

test('nobody walks through lava for a shot, but a fragged enemy comes in at a spawn', () => {
  const map = ['. ### ###', '. ### ###', '~~~ . S'];
  expect(danger({ map, fighters: [{ at: 'A1' }, { at: 'C3' }] })).toEqual({ frag: 0, raids: [] });
  expect(danger({ map, fighters: [{ at: 'A1' }, {}] }, 'B3').raids).toEqual([['C3', 6]]);
});

test('the truce keeps off those who play in it, and the coming pour counts', () => {
  const fighters = [{ at: 'A1', health: 1 }, { at: 'B1' }];
  expect(danger({ map: ['. . .'], fighters, tuning: 'standard', round: 1 }).frag).toBe(0);
  const apart = { map: ['= ### .'], fighters: [{ at: 'A1', health: 1 }, { at: 'C1' }] };
  expect(danger({ ...apart, round: 2 }).frag).toBe(0);
  // 4D beats 2D in 43,821 of 46,656 rolls.
  expect(danger({ ...apart, round: 3 }).frag).toBeCloseTo(43_821 / 46_656, 10);
});

test('an enemy with two victims to pick from goes for this one half the time', () => {
  const { game } = scene({ map: ['. . .'], fighters: [{ at: 'A1', health: 1 }, { at: 'B1' }, { at: 'C1' }] });
  const spared = 1 / 2 + (1 - WOUND) ** 3 / 2;
  expect(chanceOfFrag(game, 0, 0, menacesTo(game, 0), false)).toBeCloseTo(1 - spared ** 2, 10);
});
