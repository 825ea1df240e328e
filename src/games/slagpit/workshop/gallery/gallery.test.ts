import { describe, expect, test } from 'vitest';
import { ADA, BO, marked, shotFor, talliesOf, under } from '../trial.test-support.ts';
import bounty from './bounty.json' with { type: 'json' };
import cheatDeath from './cheat-death.json' with { type: 'json' };
import closingRing from './closing-ring.json' with { type: 'json' };
import frostbite from './frostbite.json' with { type: 'json' };
import grapplingHook from './grappling-hook.json' with { type: 'json' };
import ladder from './ladder.json' with { type: 'json' };
import lowGravity from './low-gravity.json' with { type: 'json' };
import luckyCharm from './lucky-charm.json' with { type: 'json' };
import movingHill from './moving-hill.json' with { type: 'json' };
import napalm from './napalm.json' with { type: 'json' };
import onARoll from './on-a-roll.json' with { type: 'json' };
import oneShot from './one-shot.json' with { type: 'json' };
import partingGift from './parting-gift.json' with { type: 'json' };
import patchUp from './patch-up.json' with { type: 'json' };
import returnFire from './return-fire.json' with { type: 'json' };
import supplyDrop from './supply-drop.json' with { type: 'json' };
import switcheroo from './switcheroo.json' with { type: 'json' };
import threeLives from './three-lives.json' with { type: 'json' };
import underdog from './underdog.json' with { type: 'json' };
import vampire from './vampire.json' with { type: 'json' };

const WEAK = { ...BO, health: 1 };
const FIELD = Array<string>(5).fill('. . . . .');

test('vampire: 2 wounds dealt heal 2, even those that frag, and lava heals nobody', () => {
  const fighters = [
    { ...ADA, health: 1 },
    { ...BO, health: 2 },
  ];
  const bout = under(vampire, { fighters, map: ['. ~~~ . .'], rolls: shotFor(2) });
  expect(bout.preview({ type: 'fire' }).notes).toContain('Vampire, if Bo is wounded: heal Ada by that amount.');
  expect([bout.fire('C1').me.health, bout.at(1)]).toEqual([3, null]);
  expect(bout.roll(1, 1, 1, 1, 1, 1).move('B1').me.health).toBe(2);
});

test('one shot: the weakest hit frags through a plate, at the odds of hitting, and no crate opens', () => {
  const bout = under(oneShot, { map: ['C . . . . . .'], fighters: [ADA, { at: 'G1', gear: ['plate'] }] });
  // Two dice make 6 or more in 26 of 36 rolls.
  expect(bout.preview({ type: 'fire' }).victims?.[0]?.frag).toBeCloseTo(26 / 36);
  expect(bout.whyNot('open-crate')).toBe('The house rule “One shot” forbids it.');
  expect(
    bout
      .roll(...shotFor(0))
      .fire('G1')
      .at(1),
  ).toBeNull();
});

test('patch up: 1 heat takes 1 health to 4, and only once in a life', () => {
  const bout = under(patchUp, { fighters: [{ ...ADA, health: 1 }, BO] }).choose({ type: 'patch-up:1' });
  expect([bout.me.health, bout.world.turn.heat]).toEqual([4, 1]);
  expect(bout.arrange(() => (bout.me.health = 1)).can({ type: 'patch-up:1' })).toBe(false);
});

test.each([
  [[0, 1, 0], 2],
  [[0, 1, 1], 1],
])('bounty: at scores of %j, fragging the second fighter scores %i', (scores, score) => {
  const bout = under(bounty, { fighters: [ADA, WEAK, { at: 'H1' }], scores, rolls: shotFor(1) });
  expect(bout.fire('C1').world.scores[0]).toBe(score);
});

describe('napalm', () => {
  const burnt = () => {
    const fighters = [
      { ...ADA, weapons: ['napalm:2'] },
      { ...BO, at: 'H1' },
    ];
    return under(napalm, { fighters, rolls: [3, 3] }).fire('D1');
  };

  test('four launchers are in the deck, each a rebar launcher with 4 dice', () => {
    const { world, game } = under(napalm);
    expect(world.deck.draw.filter((card) => card === 'napalm:2')).toHaveLength(4);
    expect(game.derived.items.weapons['napalm:2']).toMatchObject({
      dice: 4,
      heat: 2,
      ammo: 3,
      blast: 1,
      icon: 'flame',
    });
    expect(game.derived.items.weapons['napalm:2']?.text).toBe(
      'Blast 1. When it lands, mark the squares in the blast as “burning” for 2 rounds.',
    );
  });

  test('its blast burns for this round and the next', () => {
    const bout = burnt();
    expect(marked(bout, 'burning')).toEqual(['C1', 'D1', 'E1']);
    expect(marked(bout.endTurn(2), 'burning')).toHaveLength(3);
    expect(marked(bout.endTurn(2), 'burning')).toEqual([]);
  });

  test('the fire rolls 3 dice at whoever enters, and a preview says so', () => {
    const bout = burnt();
    expect(bout.preview({ type: 'move', to: bout.square('C1') }).risks).toMatchObject([{ name: 'fire', dice: 3 }]);
    expect(bout.roll(2, 2, 2, 1, 1).move('C1').me.health).toBe(2);
  });
});

describe('moving hill', () => {
  const onHill = (...seats: number[]) => {
    const bout = under(movingHill, { map: FIELD, fighters: [ADA, { at: 'E5' }] }).endTurn(2);
    const hill = marked(bout, 'hill').map((name) => bout.square(name));
    const rest = bout.game.derived.squares.filter((square) => !hill.includes(square));
    return bout.arrange(({ fighters }) =>
      fighters.forEach((fighter, seat) => (fighter.square = (seats.includes(seat) ? hill : rest)[seat] ?? null)),
    );
  };

  test('scores 1 a round for one who holds it alone, and nothing while it is shared', () => {
    expect(onHill(1).endTurn(2).world.scores).toEqual([0, 1]);
    expect(onHill(0, 1).endTurn(2).world.scores).toEqual([0, 0]);
  });

  test('is placed in round 2 of this bout, and again in round 5', () => {
    const placings = (turns: number) =>
      onHill()
        .endTurn(turns)
        .events.filter(({ type }) => type === 'marked').length;
    expect([placings(5), placings(6)]).toEqual([1, 2]);
  });
});

test('three lives: the third frag puts a fighter out, and the last one left wins', () => {
  const bout = under(threeLives, { map: ['. . S'], scores: [20, 0] });
  for (const lives of [2, 1, 0]) {
    bout.arrange(() => Object.assign(bout.fighter(1), { health: 1, gear: [] }));
    expect(talliesOf(bout.roll(...shotFor(1)).fire('C1'))).toEqual([3, lives]);
    expect(bout.game.outcome).toBeNull();
    bout.endTurn(lives > 0 ? 2 : 1);
  }
  expect(bout.game.outcome).toEqual({ winners: [0], reason: 'Ada wins, since every rival is out of the game.' });
});

describe('ladder', () => {
  test('a frag swaps the first weapon for the second, and the victim comes back with the first', () => {
    const bout = under(ladder, { map: ['. . S'], fighters: [{ ...ADA, weapons: ['siege-cannon'] }, WEAK] });
    bout
      .roll(...shotFor(1))
      .fire('C1', 'rivet-gun')
      .endTurn();
    expect(bout.world.fighters.map(({ weapons }) => weapons.map(({ card }) => card))).toEqual([
      ['rivet-gun', 'survey-rail'],
      ['rivet-gun', 'siege-cannon'],
    ]);
  });

  test('a frag with the last wins', () => {
    const fighters = [
      { ...ADA, weapons: ['cutting-torch'] },
      { ...WEAK, at: 'B1' },
    ];
    expect(under(ladder, { fighters, rolls: [1, 1, 6, 6, 6, 6, 1, 1] }).fire('B1').game.outcome?.winners).toEqual([0]);
  });
});

test('low gravity: a vault clears 5 squares on a roll of 10, and a shove goes 2', () => {
  const bout = under(lowGravity, { map: ['. ~ ~ ~ ~ ~ . .'], fighters: [ADA, { at: 'H1' }] });
  expect([bout.squares('vault'), bout.preview({ type: 'vault', to: bout.square('G1') }).notes]).toEqual([
    ['C1', 'D1', 'E1', 'F1', 'G1'],
    ['2 speed dice must make 10.'],
  ]);
  expect(
    under(lowGravity, { fighters: [ADA, { at: 'B1' }] })
      .shove('B1')
      .at(1),
  ).toBe('D1');
});

describe('closing ring', () => {
  const fighters = [{ at: 'C3' }, { at: 'B2' }];

  test('takes the 16 squares of the rim in round 4, and the next 8 in round 5', () => {
    const bout = under(closingRing, { map: FIELD, fighters, round: 2 });
    expect([1, 2, 3].map(() => marked(bout.endTurn(2), 'molten').length)).toEqual([0, 16, 24]);
  });

  test('burns one who ends a turn in it, and nobody spawns there', () => {
    const map = FIELD.with(0, 'S . . . .');
    const bout = under(closingRing, { map, fighters: [{ at: 'C1' }, { at: 'B2' }], round: 3 }).endTurn(2);
    expect(bout.roll(6, 6, 6, 6, 1, 1).endTurn().at(0)).toBeNull();
    expect(bout.endTurn().at(0)).toBe('C3');
  });
});

test('grappling hook: it pulls an enemy 4 squares nearer, wounds them, and is discarded', () => {
  const bout = under(grapplingHook, {
    fighters: [
      { ...ADA, gear: ['grappling-hook:1'] },
      { ...BO, at: 'H1' },
    ],
  });
  expect(bout.preview({ type: 'grappling-hook:1' })).toMatchObject({ at: bout.square('H1'), card: 'grappling-hook:1' });
  bout.choose({ type: 'grappling-hook:1' });
  expect([bout.at(1), bout.fighter(1).health, bout.world.deck.discards]).toEqual(['D1', 3, ['grappling-hook:1']]);
});

test('switcheroo: the enemy lands in the acid that the fighter stood in', () => {
  const bout = under(switcheroo, { map: ['~ . .'], rolls: [4, 4, 1, 1] }).choose({ type: 'switcheroo:0' });
  expect([bout.at(0), bout.at(1), bout.fighter(1).health]).toEqual(['C1', 'A1', 2]);
});

test('parting gift: 6 dice are 2 at two squares, and their frag is the dead fighter’s', () => {
  const bout = under(partingGift, { fighters: [{ ...ADA, health: 1 }, WEAK], rolls: [...shotFor(1), 3, 3, 1, 1] });
  expect([bout.fire('C1').at(0), bout.world.scores, bout.unrolled]).toEqual([null, [1, 1], []]);
});

test('cheat death: the first frag leaves 1 health on another square, and the second stands', () => {
  const bout = under(cheatDeath, { map: ['. . .'], rolls: [...shotFor(4), ...shotFor(1)] }).fire('C1');
  expect([bout.at(1), bout.fighter(1).health, bout.world.scores]).toEqual(['B1', 1, [0, 0]]);
  expect(bout.fire('B1').world.scores).toEqual([1, 0]);
});

test.each([
  [[0, 1], '3 damage dice.'],
  [[1, 1], '2 damage dice.'],
])('underdog: at scores of %j the rivet gun has %s', (scores, note) => {
  expect(under(underdog, { scores }).preview({ type: 'fire' }).notes).toContain(note);
});

test('return fire: a miss is answered, but not a miss of the answer', () => {
  const fighters = [ADA, { ...BO, at: 'E1' }];
  expect(under(returnFire, { fighters, rolls: [1, 1, ...shotFor(2)] }).fire('E1').me.health).toBe(2);
  expect(under(returnFire, { fighters, rolls: [1, 1, 1, 1, 6] }).fire('E1').unrolled).toEqual([6]);
});

test('supply drop: one weapon lands in the middle in rounds 2 and 4, and the deck is no smaller', () => {
  const bout = under(supplyDrop, { map: FIELD, fighters: [ADA, { at: 'E5' }] });
  const deck = bout.world.deck.draw.length;
  expect([1, 2, 3].map(() => bout.endTurn(2).lootOn('C3').length)).toEqual([1, 1, 2]);
  expect(bout.world.deck.draw).toHaveLength(deck);
});

test('on a roll: a frag for 1 heat leaves 3, and 4 more points', () => {
  const { turn } = under(onARoll, { fighters: [ADA, WEAK], rolls: shotFor(1) }).fire('C1').world;
  expect([turn.heat, turn.points]).toEqual([3, 10]);
});

test('frostbite: a hit that deals no wound still costs the victim one turn’s moving', () => {
  const bout = under(frostbite, { fighters: [{ ...ADA, weapons: ['frostbite:0'] }, BO], rolls: [3, ...shotFor(0)] });
  expect(bout.fire('C1').endTurn().can({ type: 'move' })).toBe(false);
  expect(bout.endTurn(2).can({ type: 'move' })).toBe(true);
});

test('lucky charm: its holder rolls 3 health dice', () => {
  const bout = under(luckyCharm, { fighters: [ADA, { ...BO, gear: ['lucky-charm:1'] }], rolls: [...shotFor(2), 6] });
  expect([bout.fire('C1').fighter(1).health, bout.unrolled]).toEqual([4, []]);
});
