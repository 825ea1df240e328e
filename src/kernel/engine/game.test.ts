import { expect, test } from 'vitest';
import { act, toyMatch, wonBid } from '../../../test/toy/start.ts';
import { doublePrize, richPrize, taxChest } from '../../../test/toy/tithe-rules.ts';
import { excuse } from '../../../test/toy/tithe.ts';
import { resample, Rng } from '../index.ts';

test('hooks run by priority, whatever the order of the list or the ids', () => {
  const stage = wonBid({ rules: ['double-prize'] }).choose({ type: 'bank' });
  expect(stage.world.coins[0]).toBe(1 + (1 + 1) * 2);
});

test('a rule is given its options', () => {
  const stage = wonBid({ rules: ['rich-prize'], options: { 'rich-prize': { extra: 4 } } });
  expect(stage.preview({ type: 'bank' }).label).toBe('Bank 5');
});

test('a rule fires once for a choice that it changed, and never for a preview or a change of nothing', () => {
  const stage = wonBid({ rules: ['double-prize'], options: { 'rich-prize': { extra: 0 } } });
  stage.view(0);
  expect(stage.fired(doublePrize)).toBe(0);
  stage.choose({ type: 'bank' });
  expect([stage.fired(doublePrize), stage.fired(richPrize)]).toEqual([1, 0]);
});

test('a roll names the rule that changed its dice', () => {
  const stage = wonBid({ mode: 'long', rules: ['two-dice'] })
    .roll(1, 2)
    .choose({ type: 'gamble' });
  expect(stage.events.find(({ type }) => type === 'roll')).toMatchObject({ dice: [1, 2], rules: ['two-dice'] });
});

test("a trigger's events, and those of the work that it pushes, name its rule", () => {
  const stage = wonBid({ rules: ['tax-chest'] })
    .roll(6)
    .choose({ type: 'gamble' });
  const told = stage.events.filter(({ type }) => type === 'paid' || type === 'taxed');
  expect(told.map(({ text, rules }) => [text, rules])).toEqual([
    ['Player 1 gets 3.', undefined],
    ['Player 1 is taxed.', ['tax-chest']],
    ['Player 1 gets -1.', ['tax-chest']],
  ]);
  expect(stage.view('public').markers).toEqual([{ rule: 'tax-chest', place: 0, glyph: '1', label: 'Tax chest' }]);
});

test('a rule can add an action, and tell bots of it', () => {
  const stage = wonBid({ rules: ['tax-chest'] });
  expect(stage.can({ type: 'plunder' })).toBe(false);
  stage.arrange((_world, game) => (game.rule(taxChest).state.chest = 2));
  expect(stage.game.hints(0)).toEqual(['plunder']);
  expect(stage.choose({ type: 'plunder' }).world.coins[0]).toBe(3);
});

test('a blocked action says why, in the view and in the refusal', () => {
  const stage = wonBid({ rules: ['tax-chest'] }).arrange((world, game) => {
    world.coins[0] = 0;
    game.rule(taxChest).state.chest = 1;
  });
  expect(stage.view(0).decisions[0].blocked).toEqual([
    { type: 'gamble', label: 'Gamble', why: 'You have no coin to stake.' },
  ]);
  expect(() => stage.choose({ type: 'gamble' })).toThrow('You have no coin to stake.');
});

test.each([
  [undefined, 1, 'bid'],
  ['always', 0, 'bid'],
  ['ask', 1, 'excuse'],
])('under the standing order %s, a lost gamble leaves %i coins and the next question is %s', (policy, coins, kind) => {
  const stage = wonBid();
  if (policy) stage.order(0, excuse, policy);
  stage.roll(1).choose({ type: 'gamble' });
  expect([stage.world.coins[0], stage.decision.kind]).toEqual([coins, kind]);
  expect(stage.view(0).orders[0].policy).toBe(policy ?? 'never');
});

test('a viewer sees their own secrets and decisions, and nobody else does', () => {
  const match = toyMatch({ rules: ['tax-chest'] });
  const [mine, theirs] = match.game.world.hands;
  expect(match.view(0).world.hands).toEqual([mine, 2]);
  expect(match.view('all').world.hands).toEqual([mine, theirs]);
  expect(match.view(0).decisions.map(({ seat }) => seat)).toEqual([0]);
  expect(match.view('public')).toMatchObject({ decisions: [], waiting: [{ seat: 0 }, { seat: 1 }] });
  expect(match.log(1)[0].events.map(({ data }) => data.cards)).toEqual([theirs]);
  expect(match.log('public')[0].events).toEqual([]);
});

test("resampling deals afresh another seat's sealed answer, and the dice to come", () => {
  const match = toyMatch();
  act(match, 1);
  const rng = Rng.from(1);
  const copies = Array.from({ length: 20 }, () => resample(match.game, 0, rng));
  expect(new Set(copies.map(({ state }) => state.stack.at(-1).fields.answers[1].card)).size).toBeGreaterThan(4);
  expect(new Set(copies.map((copy) => copy.stream('dice').int(1e6))).size).toBe(20);
});

test('rule sets that roll differently still get the same deals', () => {
  const deals = (rules) => {
    const match = toyMatch({ mode: 'long', rules });
    while (!match.game.outcome) act(match, undefined, match.game.decisions[0].kind === 'act' ? 'gamble' : 'bid');
    return match.history.flatMap(({ events }) => events).filter(({ type }) => type === 'drew');
  };
  const cards = (events) => events.map(({ data }) => data.cards);
  expect(cards(deals(['two-dice', 'tax-chest']))).toEqual(cards(deals('none')));
});
