// The words that every game has, tried in Slagpit.
import { describe, expect, test } from 'vitest';
import { slagpitGame } from '../games/slagpit/index.ts';
import { scene, type SceneSpec } from '../games/slagpit/scene.ts';
import { workshop } from '../games/slagpit/workshop/index.ts';
import {
  anyGame,
  createSetup,
  describeRule,
  english,
  Match,
  readSave,
  Registry,
  saveOf,
  writeSave,
} from '../kernel/index.ts';

const ruleOf = (clauses: unknown[], more: object = {}) => ({
  format: 'overrule-rule',
  version: 1,
  game: 'slagpit',
  id: 'trial',
  title: 'Trial',
  clauses,
  ...more,
});

const play = (clauses: unknown[], spec: Partial<SceneSpec> = {}, more: object = {}) =>
  scene({
    map: ['. . . . . .'],
    fighters: [
      { at: 'A1', name: 'Ada', health: 1 },
      { at: 'F1', name: 'Bo', health: 1 },
    ],
    rules: [workshop.compile(ruleOf(clauses, more))],
    ...spec,
  });

const heal = (amount: unknown = 1, who: unknown = 'player') => ({ word: 'heal', who, amount });
const action = (then: unknown[], more: object = {}) => ({ word: 'action', name: 'Try', cost: 0, then, ...more });
const tokens = { word: 'player-counter', name: 'tokens', start: 2, most: 3 };
const count = { word: 'player-count', counter: 'tokens', of: 'player' };
const gain = (amount: number) => ({
  word: 'change-player-count',
  how: 'raise',
  counter: 'tokens',
  of: 'player',
  amount,
});
const offerOf = (bout: ReturnType<typeof play>, type: string) =>
  bout.view(0).decisions[0]!.offers.find(({ choice }) => choice.type === type)!.preview;
const talliesOf = (bout: ReturnType<typeof play>, seat = 0) =>
  (bout.view(seat).rules.trial!.state as { tallies: { value?: number }[] }).tallies.map(({ value }) => value);

describe('in play', () => {
  test('a clause acts at its moment, only if its condition holds, and is named in the log', () => {
    const condition = { word: 'compare', a: count, is: 'at-most', b: 2 };
    const bout = play([
      tokens,
      { word: 'when', moment: 'turn-ends', if: condition, then: [gain(5), heal()] },
    ]).endTurn();
    expect([bout.me.health, talliesOf(bout)]).toEqual([2, [3, 2]]);
    expect(bout.endTurn(2).me.health).toBe(2);
    expect(bout.log()).toContain('The tokens of Ada: 3.');
  });

  test('an action costs what it says, and is barred past its limit', () => {
    const bout = play([action([heal()], { cost: 1, limit: { word: 'times-per', times: 1, per: 'life' } })]);
    expect(offerOf(bout, 'trial:0')).toMatchObject({ label: 'Try', heat: 1, notes: ['Heal Ada by 1.'] });
    bout.choose({ type: 'trial:0' });
    expect([bout.me.health, bout.world.turn.heat]).toEqual([2, 1]);
    expect(bout.endTurn(2).whyNot('trial:0')).toBe('You have used it as often as you may.');
  });

  test('a preview has the odds of a roll, and gives no number that an earlier effect would change', () => {
    const gamble = { word: 'chance', least: 5, then: [heal(2)], otherwise: [gain(1), heal(count)] };
    const bout = play([tokens, action([gamble])], { rolls: [5] });
    expect(offerOf(bout, 'trial:1').notes).toEqual([
      '33%: heal Ada by 2.',
      '67%: raise the tokens of Ada by 1.',
      '67%: heal Ada by the tokens count of the fighter.',
    ]);
    expect(bout.choose({ type: 'trial:1' }).me.health).toBe(3);
  });

  test('the preview of loops inside loops is their own words, and not a line for every pass', () => {
    const loops = (depth: number): unknown =>
      depth === 0 ? heal(1, 'that-player') : { word: 'for-each-player', among: 'everyone', then: [loops(depth - 1)] };
    const fighters = ['A1', 'B1', 'C1', 'D1', 'E1', 'F1'].map((at) => ({ at }));
    const notesOf = (depth: number) => offerOf(play([action([loops(depth)])], { fighters }), 'trial:0').notes;
    expect(notesOf(1)).toHaveLength(6);
    expect(notesOf(7)).toEqual([expect.stringMatching(/^For each fighter among .*heal that fighter by 1/)]);
  });

  test('a count that changes in many places takes one line of the log', () => {
    const pile = { word: 'change-place-count', how: 'raise', counter: 'ash', of: 'everywhere', amount: 1 };
    const bout = play([{ word: 'place-counter', name: 'ash' }, action([pile])]).choose({ type: 'trial:1' });
    expect([talliesOf(bout), bout.log().at(-1)]).toEqual([Array(6).fill(1), 'The count of ash changes in 6 places.']);
  });

  test('a player is asked to choose, and whether they will', () => {
    const offer = { word: 'may', who: 'chosen-player', then: [heal(1, 'chosen-player')] };
    const bout = play([action([{ word: 'choose-player', who: 'player', among: 'everyone', then: [offer] }])]);
    bout.choose({ type: 'trial:0' }).choose({ type: 'pick', pick: 1 });
    expect(bout.view(1).decisions[0]!.prompt).toBe('Trial: will you heal the chosen fighter by 1?');
    expect(bout.choose({ type: 'accept' }).fighter(1).health).toBe(2);
  });

  test('a status lasts the rounds that it is given for, and an effect that is put off waits for its moment', () => {
    const status = { word: 'status', name: 'resting', colour: 'blue' };
    const rest = { word: 'put-status', who: 'player', status: 'resting', rounds: 1 };
    const later = { word: 'later', when: 'round-end', then: [heal(2, { word: 'with-status', status: 'resting' })] };
    const bout = play([status, action([rest, later])]).choose({ type: 'trial:1' });
    const markers = () => bout.view(0).markers.map(({ label }) => label);
    expect([bout.log().at(-1), markers(), bout.me.health]).toEqual(['Ada is now “resting”.', ['resting'], 1]);
    bout.endTurn(2);
    expect([markers(), bout.me.health, bout.fighter(1).health]).toEqual([[], 3, 1]);
  });

  test('a secret count is its holder’s to see, until it is revealed', () => {
    const luck = { word: 'secret-counter', name: 'luck', start: 2, most: 2 };
    const bout = play([luck, action([{ word: 'reveal', counter: 'luck', of: 'player', then: [heal('revealed')] }])]);
    expect([talliesOf(bout, 0), talliesOf(bout, 1)]).toEqual([
      [2, undefined],
      [undefined, 2],
    ]);
    expect([bout.choose({ type: 'trial:1' }).me.health, bout.log(1)]).toEqual([
      3,
      expect.arrayContaining(['The luck of Ada: 2.']),
    ]);
  });

  test('a rule with too much to do is stopped by name, and the game goes on without it', () => {
    const loop = (then: unknown) => ({ word: 'for-each-player', among: 'everyone', then: [then, then] });
    const fighters = ['A1', 'B1', 'C1', 'D1', 'E1', 'F1'].map((at) => ({ at }));
    const bout = play([action([loop(loop(loop(loop(heal(0)))))])], { fighters }).choose({ type: 'trial:0' });
    expect(bout.log().at(-1)).toBe(
      'The house rule “Trial” is stopped, since it had more than 2000 things to do at once. The game goes on without it.',
    );
    expect(bout.choices({ type: 'trial:0' })).toEqual([]);
    expect(bout.endTurn().decision.seat).toBe(1);
  });
});

describe('a rule’s text', () => {
  test('shows the value that an option has in this game', () => {
    const options = [{ word: 'number-option', name: 'Healing done', value: 1, least: 0, most: 5 }];
    const clause = { word: 'when', moment: 'turn-starts', then: [heal({ word: 'option', name: 'Healing done' })] };
    const rule = workshop.compile(ruleOf([clause], { options }));
    expect(rule.text).toBe('When a turn starts, heal the fighter by 1.');
    expect(describeRule(rule, { healingDone: 4 }).text).toBe('When a turn starts, heal the fighter by 4.');
  });

  test('gives any plain number its unit, and leaves out how a counter looks', () => {
    const hit = (dice: unknown) => ({
      word: 'when',
      moment: 'turn-ends',
      then: [{ word: 'hit', who: 'player', dice }],
    });
    expect(workshop.compile(ruleOf([{ ...tokens, colour: 'red' }, hit(12), hit('round')])).text).toBe(
      'Each player has a count of tokens, which starts at 2, and is at most 3. When a turn ends, hit the fighter with 12 damage dice. ' +
        'When a turn ends, hit the fighter with as many damage dice as the number of the round.',
    );
  });

  test('brackets what could be read two ways, and keeps an author’s braces as text', () => {
    const amount = { word: 'times', a: { word: 'plus', a: 1, b: 'round' }, b: 2 };
    const then = [
      { word: 'chance', least: 4, then: [heal(amount)] },
      { word: 'say', text: '{x} <b>' },
    ];
    expect(workshop.compile(ruleOf([{ word: 'when', moment: 'turn-ends', then }])).text).toBe(
      'When a turn ends, (roll a die: on 4 or more, heal the fighter by (1 plus the number of the round) times 2) and announce “{x} <b>”.',
    );
  });
});

describe('the checker', () => {
  const when = (then: unknown, moment = 'turn-starts') => ({ word: 'when', moment, then: [then] });
  const luck = { word: 'secret-counter', name: 'luck', start: 0, most: 2 };
  const nested = (depth: number): unknown => (depth === 0 ? 1 : { word: 'plus', a: nested(depth - 1), b: 1 });

  test.each([
    [[when({ word: 'hael', who: 'player', amount: 1 })], 'clauses[0].then[0]', /no word "hael"\. Did you mean "heal"/],
    [[when(heal(), 'round-starts')], 'clauses[0].then[0].who', /Nothing here says who or what “the fighter” is/],
    [[when(heal(1000))], 'clauses[0].then[0].amount', /whole number from 0 to 99, not 1000/],
    [[when(heal('everyone'))], 'clauses[0].then[0].amount', /“all fighters” cannot be the amount/],
    [[when({ word: 'heal', who: 'player' })], 'clauses[0].then[0].amount', /The amount is missing/],
    [[when({ ...heal(), amonut: 1 })], 'clauses[0].then[0]', /no blank "amonut" here\. Did you mean "amount"/],
    [[when(gain(1))], 'clauses[0].then[0].counter', /no counter "tokens"/],
    [[tokens, { ...tokens, name: 'Tokens' }], 'clauses[0].name', /Two things are called/],
    [[luck, when(heal({ word: 'secret-count', counter: 'luck' }))], 'clauses[1].then[0].amount', /is a secret/],
    [[{ ...tokens, start: 'round' }], 'clauses[0].start', /settled before play begins/],
    [[when(heal(nested(10)))], `clauses[0].then[0].amount${'.a'.repeat(8)}`, /10 deep/],
    [Array(25).fill(when(heal())), 'clauses', /25 items, and the limit is 24/],
    [[when('constructor')], 'clauses[0].then[0]', /no word "constructor"/],
  ])('names the place and the cause: %#', (clauses, path, message) => {
    expect(workshop.check(ruleOf(clauses)).problems[0]).toMatchObject({
      path,
      message: expect.stringMatching(message),
    });
  });

  test.each(['constructor', '__proto__', 'base', 'My Rule'])('refuses the id %s', (id) => {
    expect(workshop.check(ruleOf([], { id })).problems).toMatchObject([{ path: 'id' }]);
  });

  test('reads a rule in other letter case, with numbers as text and one effect for a list, as a clean one', () => {
    const typed = {
      Word: 'When',
      MOMENT: 'Turn starts',
      then: { word: 'HEAL', Who: { word: 'player' }, amount: ' 1' },
    };
    expect(workshop.check(ruleOf([typed])).rule).toEqual(workshop.check(ruleOf([when(heal())])).rule);
  });
});

test('a save carries its rules, opens where they are unknown, and is refused by the first release', async () => {
  const own = [ruleOf([action([heal()])])];
  const match = Match.start(slagpitGame, createSetup(slagpitGame, { seed: 1, rules: ['trial'], own }));
  const opened = await readSave(writeSave(match.record), new Registry({ slagpit: async () => anyGame(slagpitGame) }));
  expect(english(opened.game.edition.actions.at(-1)!.action.label)).toBe('Try');
  expect(saveOf(match.record).version).toBe(2);
  expect(
    saveOf(Match.start(slagpitGame, createSetup(slagpitGame, { seed: 1, rules: 'none', own })).record).version,
  ).toBe(1);
});

test('a stored game keeps its own rule if a later release has one with that id, but a new game may not take such an id', () => {
  const request = { seed: 1, rules: ['trial'], own: [ruleOf([action([heal()])])] };
  const later = { ...slagpitGame, rules: [...slagpitGame.rules, { ...slagpitGame.rules[0]!, id: 'trial' }] };
  expect(english(Match.start(later, createSetup(slagpitGame, request)).game.edition.actions.at(-1)!.action.label)).toBe(
    'Try',
  );
  expect(() => createSetup(later, request)).toThrow('There is already a rule with the id "trial".');
});
