import { describe, expect, test } from 'vitest';
import { ADA, BO, marked, shotFor, talliesOf, trial } from '../trial.test-support.ts';

const when = (moment: unknown, ...then: unknown[]) => ({ word: 'when', moment, then });
const act = (...then: unknown[]) => ({ word: 'action', name: 'Try', cost: 0, then });
const TRY = { type: 'trial:0' };
const enemy = { word: 'nearest-enemy', of: 'player' };
const placeOf = (who: unknown) => ({ word: 'place-of', who });
const card = (name: string) => ({ word: 'named-card', name });
const onCrate = { if: { word: 'is-terrain', place: 'here', kind: 'crate' } };

describe('an effect in mid-move', () => {
  const map = ['. C . . . .'];
  const fighters = [ADA, { ...BO, at: 'F1' }];

  test('that takes the movement points stops the fighter there, as the preview said', () => {
    const stick = { word: 'change-points', how: 'lower', who: 'player', amount: 99 };
    const bout = trial([{ ...when('enters', stick), ...onCrate }], { map, fighters });
    expect(bout.preview({ type: 'move', to: 3 }).notes).toEqual([
      'Trial, on B1: lower the movement points of Ada by 99.',
    ]);
    expect([bout.move('D1').at(), bout.world.turn.points]).toEqual(['B1', 0]);
  });

  test('that fills the last square stops the fighter short of it', () => {
    const block = { word: 'slide', who: enemy, direction: 'west', amount: 2 };
    const bout = trial([{ ...when('enters', block), ...onCrate }], { map, fighters }).move('D1');
    expect([bout.at(0), bout.at(1)]).toEqual(['C1', 'D1']);
  });

  test('that stops a fighter on top of another puts them beside', () => {
    const block = {
      word: 'slide',
      who: { word: 'players-at', where: { word: 'terrain', kind: 'spawn' } },
      direction: 'west',
      amount: 1,
    };
    const crowd = { map: ['. C . S'], fighters: [ADA, { at: 'B1' }, { at: 'D1' }] };
    const bout = trial([{ ...when('enters', block), ...onCrate }], crowd).move('C1');
    expect([bout.at(0), bout.at(1), bout.at(2)]).toEqual(['A1', 'B1', 'C1']);
  });

  test('that frags a fighter who plays a blink leaves them off the board', () => {
    const bout = trial([when('spends-card', { word: 'frag', who: 'player' })], {
      fighters: [{ ...ADA, gear: ['blink'] }, BO],
    });
    expect([bout.move('E1', 'blink').at(), bout.world.scores]).toEqual([null, [-1, 0]]);
  });
});

test('a shot at a fighter who is moved as it is fired hits nothing', () => {
  const dodge = { word: 'push', who: 'victim', from: placeOf('attacker'), amount: 1 };
  const bout = trial([when('attacks', dodge)], { rolls: shotFor(4) }).fire('C1');
  expect([bout.at(1), bout.fighter(1).health]).toEqual(['D1', 4]);
});

test('a threat is averted once, by the first clause that can', () => {
  const spare = (amount: number) => ({
    word: 'instead',
    threat: 'would-be-wounded',
    then: [{ word: 'score', how: 'raise', who: 'victim', amount }],
  });
  const bout = trial([spare(1), spare(2)], { rolls: shotFor(3) }).fire('C1');
  expect([bout.fighter(1).health, bout.world.scores]).toEqual([4, [0, 1]]);
  expect(bout.log()).toContain('“Trial” spares Bo the wounds.');
});

test('a push can be averted', () => {
  expect(
    trial([{ word: 'instead', threat: 'would-be-pushed' }], { fighters: [ADA, { at: 'B1' }] })
      .shove('B1')
      .at(1),
  ).toBe('B1');
});

test('a card that a rule gives is a spare, and never joins the deck', () => {
  const medkit = { who: 'player', card: card('medkit') };
  const bout = trial(
    [act({ word: 'give', ...medkit }, { word: 'discard', ...medkit }, { word: 'discard', ...medkit })],
    {
      fighters: [{ ...ADA, gear: ['medkit'] }, BO],
    },
  ).choose(TRY);
  expect([bout.me.gear, bout.world.deck.discards]).toEqual([[], ['medkit']]);
});

test('a stolen weapon keeps its ammo, and the rivet gun cannot be stolen', () => {
  const all = { word: 'named-cards', names: ['rivet-gun', 'dart-gun', 'plate'] };
  const fighters = [ADA, { ...BO, weapons: [{ card: 'dart-gun', ammo: 1 }], gear: ['spawn-plate'] }];
  const bout = trial([act({ word: 'steal', who: 'player', card: all, from: enemy })], { fighters }).choose(TRY);
  expect([bout.me.weapons[1], bout.me.gear, bout.fighter(1).weapons]).toEqual([
    { card: 'dart-gun', ammo: 1 },
    ['spawn-plate'],
    [{ card: 'rivet-gun', ammo: null }],
  ]);
});

test('an action’s blast is previewed with its area and odds', () => {
  const target = { word: 'target-place', among: 'everywhere' };
  const bout = trial([{ ...act({ word: 'blast', where: 'chosen-place', dice: 3, radius: 1 }), target }]);
  const { at, tool, area, victims } = bout.preview({ ...TRY, pick: 3 });
  // One die, at a square from the centre, beats two dice in 20 of 216 rolls.
  expect([at, tool, area, victims]).toMatchObject([
    3,
    'Try',
    [2, 3, 4],
    [{ seat: 1, wound: expect.closeTo(20 / 216) }],
  ]);
});

test('a stronger medkit is offered beside a plain one, and is printed', () => {
  const big = { word: 'new-gear', name: 'big kit', icon: 'heart', colour: 'red', copies: 3, like: 'medkit', amount: 3 };
  const bout = trial([big], { fighters: [{ ...ADA, health: 1, gear: ['medkit', 'trial:0'] }, BO] });
  expect(bout.choices({ type: 'heal' })).toMatchObject([{ health: 2 }, { card: 'trial:0', health: 3 }]);
  expect(bout.game.edition.definition.rules.at(-1)?.print?.cards).toMatchObject([
    {
      title: 'Big kit',
      tag: 'Gear',
      text: 'Heals 3, or cancels 3 wounds.',
      icon: 'heart',
      colour: '#e0523f',
      copies: 3,
      back: { colour: 'molten', icon: 'spanner' },
    },
  ]);
});

test('a mark starts where the arena is painted with it, in any letter case', () => {
  const clauses = [
    { word: 'mark', name: 'Well', colour: 'blue' },
    { word: 'player-counter', name: 'water', start: 0 },
    {
      ...when('enters', { word: 'change-player-count', how: 'raise', counter: 'water', of: 'player', amount: 1 }),
      if: { word: 'is-marked', place: 'here', mark: 'Well' },
    },
  ];
  expect(talliesOf(trial(clauses, { marks: [{ name: 'well', squares: 'B1 D1' }] }).move('E1'))).toEqual([2, 0]);
});

test('with every fighter put out at once, the bout is a draw', () => {
  const { outcome } = trial([act({ word: 'lose', who: 'everyone' })]).choose(TRY).game;
  expect(outcome).toEqual({ winners: [], reason: 'A draw: every fighter is out of the game.' });
});

test.each([
  [[6, 5], 3],
  [[5, 5], 4],
])('a clause can ask the accuracy roll: after %j the victim has %i health', (faces, health) => {
  const high = { word: 'compare', a: 'accuracy-roll', is: 'at-least', b: 11 };
  const headshot = { ...when('hits', { word: 'wound', who: 'victim', amount: 1 }), if: high };
  const bout = trial([headshot], { rolls: [...faces, 1, 1, 1, 1] });
  expect(bout.preview({ type: 'fire' }).notes?.at(-1)).toBe('Trial, if it hits: it may act, depending on the dice.');
  expect(bout.fire('C1').fighter(1).health).toBe(health);
});

test('ending the turn is warned of only where a clause would hurt this time', () => {
  const sting = {
    ...when('turn-ends', { word: 'wound', who: 'player', amount: 1 }),
    if: { word: 'has-not-fired', who: 'player' },
  };
  const bout = trial([sting, when('turn-ends', { word: 'heal', who: 'player', amount: 1 })], { rolls: shotFor(0) });
  expect(bout.preview({ type: 'end-turn' }).notes).toEqual(['Trial: wound Ada by 1.']);
  expect(bout.fire('C1').preview({ type: 'end-turn' }).notes).toBeUndefined();
});

test('a status can last from a spawn until the turn after', () => {
  const safe = { who: 'player', status: 'safe' };
  const wearOff = { word: 'next-turn', who: 'player', then: { word: 'clear-status', ...safe } };
  const clauses = [
    { word: 'status', name: 'safe', colour: 'blue' },
    when('spawns', { word: 'put-status', ...safe }, wearOff),
  ];
  const bout = trial(clauses, { map: ['. . . S'], fighters: [ADA, { name: 'Bo' }] });
  expect([1, 2, 3].map(() => marked(bout.endTurn(), 'safe'))).toEqual([['D1'], ['D1'], []]);
});

test.each([
  [[], 3],
  [['B1'], 4],
  [['B1', 'A1'], 3],
])('a fighter who moves by %j and must not end where they began is left with %i health', (way, health) => {
  const camping = {
    ...when('turn-ends', { word: 'wound', who: 'player', amount: 1 }),
    if: { word: 'has-stayed', who: 'player' },
  };
  const bout = trial([camping], { fighters: [BO, ADA] }).endTurn();
  for (const square of way) bout.move(square);
  expect(bout.endTurn().fighter(1).health).toBe(health);
});

test('a fighter can be sent back to where their turn began', () => {
  const back = when('turn-ends', { word: 'move', who: 'player', to: { word: 'turn-origin', who: 'player' } });
  const bout = trial([back], { fighters: [BO, ADA] }).endTurn();
  expect([bout.move('B1').at(1), bout.endTurn().at(1)]).toEqual(['B1', 'A1']);
});

test('a limit on a clause is counted for each fighter, or for the table if it is about none', () => {
  const count = (moment: string, per: string) => [
    { word: 'game-counter', name: moment, start: 0 },
    {
      ...when(moment, { word: 'change-game-count', how: 'raise', counter: moment, amount: 1 }),
      limit: { word: 'times-per', times: 2, per },
    },
  ];
  expect(talliesOf(trial([...count('turn-ends', 'game'), ...count('round-ends', 'life')]).endTurn(6))).toEqual([4, 2]);
});
