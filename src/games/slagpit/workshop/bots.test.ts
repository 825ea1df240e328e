import { expect, test } from 'vitest';
import { think } from '../../../bots/play.ts';
import { Rng } from '../../../kernel/index.ts';
import type { Scene } from '../scene.ts';
import napalm from './gallery/napalm.json' with { type: 'json' };
import patchUp from './gallery/patch-up.json' with { type: 'json' };
import { ADA, BO, trial, under } from './trial.test-support.ts';

/** Has the bot play the first fighter's turn, and gives the types of its choices. */
function playTurn(bout: Scene): string[] {
  const [rng, types] = [Rng.from('bots'), [] as string[]];
  for (const { number } = bout.world.turn; bout.world.turn.number === number && !bout.game.outcome;) {
    const choice = think(bout.game, bout.decision, rng);
    types.push(choice.type);
    bout.choose({ ...choice });
  }
  return types;
}

/** Bo is walled in, so there is nobody to shoot. */
const APART = {
  map: ['. . . . . . ### .'],
  fighters: [
    { ...ADA, at: 'D1' },
    { ...BO, at: 'H1' },
  ],
};
const zone = { word: 'mark', name: 'zone', colour: 'red' };
const inZone = { word: 'players-at', where: { word: 'marked', mark: 'zone' } };
const each = (then: object) => ({ word: 'when', moment: 'round-ends', then: [then] });

test.each([
  [1, true],
  [4, false],
])('at %i health, it patches itself up: %s', (health, does) => {
  const bout = under(patchUp, { ...APART, fighters: APART.fighters.map((fighter) => ({ ...fighter, health })) });
  expect(playTurn(bout).includes('patch-up:1')).toBe(does);
});

test('it fires a new weapon', () => {
  const bout = under(napalm, {
    fighters: [
      { ...ADA, weapons: ['napalm:2'] },
      { ...BO, at: 'E1' },
    ],
  });
  playTurn(bout);
  expect(bout.me.weapons[1]?.ammo).toBe(2);
});

test('it goes to a mark that scores', () => {
  const bout = trial([zone, each({ word: 'score', how: 'raise', who: inZone, amount: 1 })], {
    ...APART,
    marks: [{ name: 'zone', squares: 'A1' }],
  });
  playTurn(bout);
  expect(bout.at()).toBe('A1');
});

test('it leaves a mark that hurts', () => {
  const bout = trial([zone, each({ word: 'wound', who: inZone, amount: 2 })], {
    ...APART,
    marks: [{ name: 'zone', squares: 'A1 C1 D1 E1 F1' }],
  });
  playTurn(bout);
  expect(bout.at()).toBe('B1');
});

test('asked whom to wound, it picks its enemy; asked if it will hurt itself, it will not', () => {
  const wound = (who: string) => ({ word: 'wound', who, amount: 1 });
  const then = [
    { word: 'choose-player', who: 'player', among: 'everyone', then: [wound('chosen-player')] },
    { word: 'may', who: 'player', then: [wound('player')] },
  ];
  const bout = trial([{ word: 'when', moment: 'turn-ends', then }], APART);
  playTurn(bout);
  expect([bout.me.health, bout.fighter(1).health]).toEqual([4, 3]);
});

test('at a crate that refills itself, it stops too', () => {
  const refill = { word: 'when', moment: 'searches', then: ['fill-crates'] };
  const types = playTurn(trial([refill], { map: ['C . .'] }));
  expect(types.filter((type) => type === 'open-crate')).toHaveLength(20);
});

test('with free shots at one who cannot be hurt, it stops after 20', () => {
  const free = { word: 'replace', value: 'shot-cost', amount: 0 };
  const types = playTurn(trial([free, { word: 'instead', threat: 'would-be-wounded' }], { points: 0 }));
  expect(types).toEqual([...Array<string>(20).fill('fire'), 'end-turn']);
});
