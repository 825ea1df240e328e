import { expect, test } from 'vitest';
import { defineRule, msg, type Rule, type Work } from './index.ts';
import {
  blast,
  giveCard,
  moveFighter,
  pushFighter,
  slagpit,
  spawnFighter,
  wound,
  type Bout,
  type Slagpit,
} from './slagpit.ts';
import { slagpitScene } from './testing.ts';

/** A bout in which the first fighter has just taken an action that does this. The third is off the board. */
function after(deed: (game: Bout) => Work | void, rolls: number[] = []) {
  const trick = slagpit.action({
    type: 'trick',
    label: msg('Trick'),
    offer: () => [{ type: 'trick' }],
    describe: () => ({ label: msg('Trick') }),
    perform(game) {
      const work = deed(game);
      if (work) game.push(work);
    },
  });
  const rule: Rule<Slagpit> = defineRule(slagpit, {
    id: 'trick',
    title: 'Trick',
    text: 'A trick.',
    credit: 'A test',
    actions: [trick],
  });
  const fighters = [{ at: 'A1' }, { at: 'C1', health: 1 }, {}];
  return slagpitScene({ map: ['. . . . . S'], fighters, rules: [rule], rolls }).choose({ type: 'trick' });
}

test('a rule spawns a fighter where it says, or else at a spawn, and only one who is out', () => {
  expect(after(() => spawnFighter({ seat: 2, at: 3 })).fighter(2)).toMatchObject({ square: 3, gear: ['spawn-plate'] });
  expect(after(() => spawnFighter({ seat: 2, at: 0 })).at(2)).toBe('F1');
  expect(after(() => spawnFighter({ seat: 1, at: 3 })).fighter(1)).toMatchObject({ square: 2, health: 1 });
});

test('a rule moves a fighter, but not onto another', () => {
  expect(after(() => moveFighter({ seat: 0, to: 4 })).at()).toBe('E1');
  expect(after(() => moveFighter({ seat: 0, to: 2 })).at()).toBe('A1');
});

test('a rule pushes a fighter as far as there is room', () => {
  expect(after(() => pushFighter({ seat: 1, direction: 'west', squares: 3 })).at(1)).toBe('B1');
  expect(after(() => pushFighter({ seat: 1, direction: 'north', squares: 1 })).log()[0]).toMatch(
    /has no room to be pushed north/,
  );
});

test('a rule’s blast frags, to the credit of whom it names', () => {
  const bout = after(() => blast({ square: 3, name: 'grenade', dice: 3, radius: 1, by: 0 }), [6, 1, 1]);
  expect(bout.world.scores).toEqual([1, 0, 0]);
  expect(bout.log()[0]).toBe('The grenade bursts on D1.');
});

test('a rule gives a card, and is told if there is no such card', () => {
  expect(after((game) => giveCard(game, 0, 'dart-gun')).me.weapons[1]).toEqual({ card: 'dart-gun', ammo: 3 });
  expect(() => after((game) => giveCard(game, 0, 'dart'))).toThrow(/trick.*no card "dart"/s);
});

test('nothing happens to a fighter who is off the board', () => {
  const bout = after((game) => {
    giveCard(game, 2, 'stim');
    game.push(moveFighter({ seat: 2, to: 4 }));
    game.push(pushFighter({ seat: 2, direction: 'east', squares: 1 }));
    return wound({ seat: 2, wounds: 1, cause: { source: { kind: 'trick', name: 'trick' }, by: 0 } });
  });
  expect(bout.log()).toEqual([]);
  expect(bout.fighter(2)).toMatchObject({ square: null, gear: [] });
});
