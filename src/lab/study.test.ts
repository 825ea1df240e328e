import { describe, expect, test } from 'vitest';
import { titheWithRules } from '../../test/toy/tithe-rules.ts';
import { tithe } from '../../test/toy/tithe.ts';
import { slagpitGame } from '../games/slagpit/index.ts';
import { english, anyGame, createSetup, defineRule, Registry, Rng, withRules } from '../kernel/index.ts';
import { Comparison } from './comparison.ts';
import { optionContrast, ruleContrast, ruleSetContrast } from './contrast.ts';
import { inlineRunner } from './runners/inline.ts';
import { Simulation } from './simulation.ts';
import { runStudy } from './study.ts';
import { comparisonFindings } from './words/comparison.ts';
import { simulationFindings } from './words/simulation.ts';

const rule = (id, code) => defineRule(tithe, { id, title: id, text: '', credit: '', ...code });

const game = withRules(titheWithRules, [
  rule('favourite', { modify: { prize: (coins, { seat }) => (seat === 0 ? coins * 3 : coins) } }),
  rule('idle', {}),
  // It changes the seed, so every later roll differs, and yet it favours nobody.
  rule('noise', {
    on: {
      paid(_args, { game, fire }) {
        game.reseed(game.stream('noise').key());
        fire();
      },
    },
  }),
  rule('sly', {
    on: {
      paid(_args, { game: { world } }) {
        if (world.round === 3) world.coins[0] += 50;
      },
    },
  }),
  rule('windfall', {
    state: (game) => ({ isDue: game.stream('windfall').int(20) === 0 }),
    modify: { prize: (coins, { seat }, { state }) => (state.isDue && seat === 0 ? coins + 100 : coins) },
  }),
  rule('buggy', {
    on: {
      paid({ coins }, { game }) {
        if (coins === 3 && game.world.round === 8) throw new Error('A bug.');
      },
    },
  }),
]);
const registry = new Registry({ tithe: async () => game });
const request = { seed: 'lab', rules: 'none' };

async function run(study, games, runner = inlineRunner(registry), options = {}) {
  await runStudy(study, runner, { games, ...options });
  return study;
}

const compare = async (contrast, games = 300) => (await run(new Comparison([contrast]), games)).results[0];
const metric = (result, name) => result.metrics.find((each) => each.name === name);

describe('a simulation', () => {
  const simulation = (rules = 'none') => new Simulation(createSetup(game, { ...request, rules }));

  test('counts its games, and gives each seat a rate with its interval', async () => {
    const { result } = await run(simulation(['rich-prize', 'idle']), 105);
    expect(result).toMatchObject({ games: 105, errors: 0, decisions: 105 * 8 * 3, meanRounds: 8, fired: { idle: 0 } });
    expect(result.fired['rich-prize']).toBeGreaterThan(105 * 4);
    for (const { low, winRate, high } of result.seats) expect([low < winRate, winRate < high]).toEqual([true, true]);
  });

  test('is the same in whatever order its batches come back', async () => {
    const [inline, rng] = [inlineRunner(registry), Rng.from(1)];
    const late = (results) => new Promise((resolve) => setTimeout(resolve, rng.int(30), results));
    const unruly = { slots: 4, run: (batch) => inline.run(batch).then(late) };
    expect((await run(simulation(), 200, unruly)).result).toEqual((await run(simulation(), 200)).result);
  });

  test('that is stopped keeps just what a shorter run gives', async () => {
    const stopper = new AbortController();
    const options = { signal: stopper.signal, onProgress: (games) => games >= 40 && stopper.abort() };
    const stopped = await run(simulation(), 1_000_000, undefined, options);
    expect(stopped.result).toEqual((await run(simulation(), 40)).result);
  });

  test('counts the games that throw, keeps their seeds, and measures the rest', async () => {
    const { result, ledger } = await run(simulation(['buggy']), 60);
    expect(result.errors).toBeGreaterThan(5);
    expect(metric(result, 'rounds')).toMatchObject({ value: 8, games: 60 - result.errors });
    expect(ledger.failures[0]).toMatchObject({
      error: expect.stringMatching(/"buggy".*A bug\.$/),
      seed: expect.stringMatching(/^lab\/\d+$/),
    });
  });
});

describe('a comparison', () => {
  test('finds a rule that favours a seat, and says so', async () => {
    const contrast = ruleContrast(game, request, 'favourite');
    const result = await compare(contrast);
    expect(result).toMatchObject({ verdict: 'effect', answer: { size: 'large' } });
    expect(result.answer.text).toMatch(/^favourite makes a large difference: the win rate of seat \d goes from/);
    expect(metric(result, 'win rate by seat: 0').low).toBeGreaterThan(0.15);
    expect(metric(result, 'rounds')).toMatchObject({ difference: 0, detected: false });
    expect(comparisonFindings(contrast, result).map(english).join('\n')).toMatch(
      /Win rate of seat 1: up from \d+\.\d% to/,
    );
  });

  test('says that a rule which never fires never came up', async () => {
    const result = await compare(ruleContrast(game, request, 'idle'));
    expect(result).toMatchObject({ verdict: 'never came up', cameUp: 0, use: { offered: 0, taken: 0, changed: 0 } });
    // With no pair apart, the bound is 1.96 / (300 + 2).
    expect(result.answer).toMatchObject({
      size: 'negligible',
      text: expect.stringMatching(/changed none of 300 games.* more than 0\.7 points/),
    });
    expect(result.metrics.map(({ difference }) => difference)).toEqual([0, 0, 0, 0]);
  });

  test('gives no answer from a handful of games', async () => {
    expect((await compare(ruleContrast(game, request, 'idle'), 5)).answer.size).toBe('unknown');
  });

  test('with games to spare, plays on only for a rule that has no answer yet', async () => {
    const study = new Comparison(['idle', 'noise'].map((id) => ruleContrast(game, request, id)));
    const [idle, noise] = (await run(study, 40, undefined, { spare: 3000 })).results;
    expect([idle.games, idle.answer.size]).toEqual([40, 'negligible']);
    expect(noise.games).toBeGreaterThan(40);
    expect(noise.answer.figures.map(({ size }) => size)).not.toContain('unknown');
  });

  test('sees a rule that changes the game without firing, and finds where', async () => {
    const { use, partings } = await compare(ruleContrast(game, request, 'sly'), 20);
    expect(use.changed).toBeGreaterThan(10);
    expect(partings.map(({ parting }) => parting.round)).toEqual([3, 3, 3]);
    // Three seats decide in each of the first two rounds.
    for (const { parting } of partings) expect(Math.floor(parting.on / 3)).toBe(2);
  });

  test('says what a rare rule does when it comes up', async () => {
    const { use, answer } = await compare(ruleContrast(game, request, 'windfall'), 400);
    expect(use.changed).toBeLessThan(100);
    expect(answer.whenChanged.find(({ name }) => name === 'win rate by seat: 0')).toMatchObject({
      on: 1,
      games: use.changed,
    });
    expect(answer.text).toMatch(
      /It changed only \d+ of 400 games\. In those: the win rate of seat \d goes .* to (100|0)\.0%/,
    );
  });

  test('stops each rule when it is precise, at the same game with any workers', async () => {
    const all = { ...request, rules: ['favourite', 'idle'] };
    const inline = inlineRunner(registry);
    const sweep = (runner) =>
      run(new Comparison(all.rules.map((id) => ruleContrast(game, all, id))), 5000, runner, { margin: 0.05 });
    const { results } = await sweep(inline);
    expect(results[1].games).toBe(200);
    expect(results[0].games).toBeGreaterThan(200);
    const widest = Math.max(
      ...results[0].answer.figures.filter(({ kind }) => kind === 'rate').map(({ low, high }) => high - low),
    );
    expect(widest / 2).toBeCloseTo(0.047, 2);
    expect((await sweep({ slots: 3, gamesInABatch: 37, run: (batch) => inline.run(batch) })).results).toEqual(results);
  });

  test('that is stopped by hand has wider intervals than one that was planned so', async () => {
    const contrast = ruleContrast(game, request, 'favourite');
    const stopper = new AbortController();
    const options = { signal: stopper.signal, onProgress: (games) => games >= 60 && stopper.abort() };
    const [stopped] = (await run(new Comparison([contrast]), 1000, undefined, options)).results;
    const [watched, planned] = [stopped, await compare(contrast, 60)].map((each) =>
      metric(each, 'win rate by seat: 0'),
    );
    expect((watched.high - watched.low) / (planned.high - planned.low)).toBeCloseTo(
      Math.sqrt(2 * Math.log(800)) / 1.96,
    );
  });

  test('seldom flags a rule that only stirs the dice', async () => {
    const results = [];
    for (let seed = 0; seed < 40; seed++)
      results.push(await compare(ruleContrast(game, { ...request, seed }, 'noise'), 60));
    expect(results.filter((result) => metric(result, 'win rate by seat: 0').difference !== 0).length).toBeGreaterThan(
      20,
    );
    expect(results.filter(({ verdict }) => verdict !== 'no detectable effect').length).toBeLessThanOrEqual(4);
  });

  test('turns off what needs the rule, and says so', async () => {
    const contrast = ruleContrast(game, { ...request, rules: ['double-prize', 'idle'] }, 'rich-prize');
    expect(Object.keys(contrast.off.rules)).toEqual(['idle']);
    expect(comparisonFindings(contrast, await compare(contrast, 10)).map(english)).toContain(
      'Turning it off also turned off what needs it: double-prize.',
    );
  });

  test('can be of an option, or of two rule sets, but not of a thing with itself', () => {
    const extra = (value) => optionContrast(game, request, 'extra', { 'rich-prize': { extra: value } });
    expect([extra(4).off.rules, extra(4).on.rules]).toEqual([
      { 'rich-prize': { extra: 1 } },
      { 'rich-prize': { extra: 4 } },
    ]);
    expect(ruleSetContrast(game, request, 'idle', { rules: ['idle'] }).off.rules).toEqual({ idle: {} });
    expect(() => extra(1)).toThrow('There is nothing to compare');
  });

  test('of several rules plays their shared side once, and corrects for them all', async () => {
    const all = { ...request, rules: ['favourite', 'idle', 'noise'] };
    const sweep = await run(new Comparison(all.rules.map((id) => ruleContrast(game, all, id))), 100);
    const [alone, among] = [await compare(ruleContrast(game, all, 'favourite'), 100), sweep.results[0]].map((result) =>
      result.metrics.reduce((a, b) => (b.p < a.p ? b : a)),
    );
    expect(sweep.arms).toHaveLength(4);
    expect(among.p).toBe(alone.p);
    expect(among.adjustedP / alone.adjustedP).toBeCloseTo(3);
  });
});

describe('with rules from the workshop', () => {
  const slagpit = anyGame(slagpitGame);
  const runner = inlineRunner(new Registry({ slagpit: async () => slagpit }));
  const short = { seed: 'lab', rules: 'none', seats: ['heuristic', 'heuristic'], options: { base: { rounds: 2 } } };
  const study = async (clauses, options = short.options) => {
    const own = [{ format: 'overrule-rule', version: 1, game: 'slagpit', id: 'mine', title: 'Mine', clauses }];
    const contrast = ruleContrast(slagpit, { ...short, options, own }, clauses.length > 0 ? 'mine' : 'base');
    const { results, simulations } = await run(new Comparison([contrast]), 4, runner);
    const alone = simulationFindings(simulations[1].result, slagpit, contrast.on).map(english).join('\n');
    return {
      ...results[0],
      told: comparisonFindings(contrast, results[0]).map(english).join('\n'),
      alone,
      simulation: simulations[1],
    };
  };

  test('an action that bots never take has not come up, and the findings say why', async () => {
    const action = { word: 'action', name: 'Trip', cost: 1, then: [{ word: 'wound', who: 'player', amount: 1 }] };
    const { verdict, cameUp, taken, use, told, alone } = await study([action]);
    expect([verdict, cameUp, taken]).toEqual(['never came up', 0, 0]);
    expect(use).toEqual({ offered: 4, taken: 0, changed: 0 });
    expect(told).toContain('Bots never took what it offers');
    expect(alone).toContain('Bots never took the actions of: Mine.');
  });

  test('base numbers come up without firing', async () => {
    const { cameUp, metrics, alone } = await study([]);
    expect([cameUp, metric({ metrics }, 'rounds').on]).toEqual([4, 2]);
    expect(alone).toContain('100.0% of games ran to the round limit');
  });

  test('a rule that only adds a card is not said never to have come up', async () => {
    const card = { word: 'new-keepsake', name: 'charm', icon: 'gem', colour: 'green', copies: 9 };
    const { told, alone } = await study([card]);
    expect(told + alone).not.toMatch(/never came up/i);
  });

  test('a counter is a figure of its own, but no change to the game', async () => {
    const raise = { word: 'change-game-count', how: 'raise', counter: 'bells', amount: 3 };
    const { verdict, use, counters, simulation } = await study([
      { word: 'game-counter', name: 'bells', start: 1 },
      { word: 'when', moment: 'round-starts', then: [raise] },
    ]);
    expect([verdict, metric(simulation.result, 'count at the end: bells').value]).toEqual(['no detectable effect', 7]);
    expect([use.changed, counters]).toMatchObject([0, [{ off: undefined, on: { value: 7 } }]]);
  });

  test('the games in which a rule was stopped are counted', async () => {
    const times = (depth) =>
      depth === 0
        ? { word: 'say', text: 'Again.' }
        : { word: 'for-each-player', among: 'everyone', then: [times(depth - 1)] };
    const flood = { word: 'when', moment: 'round-starts', then: Array(9).fill(times(7)) };
    const { stopped, told, alone } = await study([flood]);
    expect(stopped).toBe(4);
    for (const findings of [told, alone])
      expect(findings).toContain('Mine passed a limit and was stopped in 4 of 4 games');
  });
});
