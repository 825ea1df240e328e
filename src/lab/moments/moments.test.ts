import { expect, test } from 'vitest';
import { brinelockGame } from '../../games/brinelock/index.ts';
import { slagpitGame } from '../../games/slagpit/index.ts';
import { anyGame, Edition, english, Game } from '../../kernel/index.ts';
import { findMoment } from './index.ts';
import { make } from './position.ts';

const slagpit = anyGame(slagpitGame);
const SHORT = { base: { rounds: 3 } };

function find(clauses, more = {}, isLate = undefined) {
  const own = [{ format: 'overrule-rule', version: 1, game: 'slagpit', id: 'mine', title: 'Mine', clauses }];
  return findMoment(slagpit, { rule: 'mine', own, take: 0, ...more }, isLate);
}

/** One side of a moment, as it comes back from a worker, with as many of its moves played as are legal. */
function played(definition, moment, side) {
  const { setup, state, lead } = structuredClone(moment[side]);
  const [edition, lines] = [new Edition(definition, setup), []];
  const options = { isKeyed: false, record: ({ text }) => lines.push(text) };
  const game = state ? new Game(edition, state, options) : Game.start(edition, setup.seed, options);
  expect(lead.every((move) => make(game, move))).toBe(true);
  const before = structuredClone(game.world);
  return { before, legal: moment.moves.map((move) => make(game, move)), world: game.world, lines };
}

const heal = { word: 'heal', who: 'player', amount: 1 };
const tokens = { word: 'player-counter', name: 'tokens', start: 2 };
const count = { word: 'player-count', counter: 'tokens', of: 'player' };
const atLeast = (b) => ({ word: 'compare', a: count, is: 'at-least', b });

test('a trigger is shown where it makes a difference, in one position with the rule and without', async () => {
  const { moment, isFound } = await find([{ word: 'when', moment: 'turn-ends', then: [heal] }]);
  const [on, off] = [played(slagpit, moment, 'on'), played(slagpit, moment, 'off')];
  expect([isFound, on.before]).toEqual([true, off.before]);
  expect(on.world.fighters[moment.seat].health - off.world.fighters[moment.seat].health).toBe(1);
  expect(english(moment.situation)).toMatch(/^Round \d+, \w+ to play\. Try “End turn”\.$/);
  expect(on.lines).toContain(english(moment.withIt));
});

test('a new action is shown when it does something, though no bot would take it', async () => {
  const { moment } = await find([{ word: 'action', name: 'Patch', cost: 1, then: [heal] }]);
  expect([played(slagpit, moment, 'on').legal[0], played(slagpit, moment, 'off').legal[0]]).toEqual([true, false]);
  expect(english(moment.withIt)).toMatch(/regains 1 health/);
});

test('a forbidden action is tried on the side that allows it', async () => {
  const { moment } = await find([{ word: 'forbid', deed: 'firing' }]);
  expect([played(slagpit, moment, 'on').legal[0], played(slagpit, moment, 'off').legal[0]]).toEqual([false, true]);
  expect(english(moment.withIt)).toBe('That is not on offer.');
});

test('a new weapon is shown in the hands of one who fires it, and is gone without the rule', async () => {
  const gun = {
    word: 'new-weapon',
    name: 'zapper',
    icon: 'ray-gun',
    colour: 'green',
    copies: 2,
    like: 'arc-repeater',
    dice: 9,
  };
  const { moment } = await find([gun]);
  const holds = (side) =>
    played(slagpit, moment, side).before.fighters[moment.seat].weapons.some(({ card }) => card === 'mine:0');
  expect([holds('on'), holds('off')]).toEqual([true, false]);
  expect(english(moment.situation)).toMatch(/zapper/i);
});

test('another take is another game, and the same take the same', async () => {
  const clauses = [{ word: 'change', value: 'movement-dice', how: 'raise', amount: 1 }];
  const [first, again, second] = await Promise.all([0, 0, 1].map((take) => find(clauses, { take })));
  expect(again).toEqual(first);
  expect(second.moment.on.state).not.toEqual(first.moment.on.state);
});

test('base numbers that show at the start are shown there', async () => {
  const brinelock = anyGame(brinelockGame);
  const { moment } = await findMoment(brinelock, { rule: 'base', options: { base: { hand: 7 } }, take: 0 });
  const hands = ['on', 'off'].map((side) => played(brinelock, moment, side).world.crew[0].hand.length);
  expect([hands, moment.moves]).toEqual([[7, 5], []]);
});

test('a rule that never acts is explained by what its condition came to', async () => {
  const never = {
    word: 'when',
    moment: 'turn-ends',
    if: { word: 'and', a: atLeast(1), b: [atLeast(3)] },
    then: [heal],
  };
  let turns = 0;
  const { isFound, trouble } = await find([tokens, never], { options: SHORT }, () => ++turns > 30);
  expect([isFound, english(trouble.summary)]).toEqual([false, 'It made no difference in 1 game between bots.']);
  expect(english(trouble.clauses[0].verdict)).toMatch(
    /^Considered \d+ times; the condition never held: whenever what comes before it held, the tokens count of the fighter was always 2\.$/,
  );
});

test('an effect that changes nothing is no moment', async () => {
  let turns = 0;
  const idle = { word: 'when', moment: 'turn-ends', then: [{ ...heal, amount: 0 }] };
  const { isFound, trouble } = await find([idle], {}, () => ++turns > 30);
  expect([isFound, english(trouble.clauses[0].verdict)]).toEqual([false, expect.stringContaining('always applied')]);
});

test('a note is said to be only words', async () => {
  const { isFound, trouble } = await find([{ word: 'note', text: 'Stand up to roll.' }]);
  expect([isFound, english(trouble.clauses[0].verdict)]).toEqual([false, expect.stringContaining('only words')]);
});

const galleries = [slagpit, anyGame(brinelockGame)].flatMap((game) =>
  game.workshop.gallery.map(({ id }) => [id, game]),
);

test.each(galleries)('the gallery’s %s has a moment, which turns out differently without it', async (rule, game) => {
  const { moment, isFound } = await findMoment(game, { rule, take: 0 });
  expect(isFound).toBe(true);
  expect(played(game, moment, 'on')).not.toEqual(played(game, moment, 'off'));
});
