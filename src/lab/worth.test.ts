import { expect, test } from 'vitest';
import { slagpitGame } from '../games/slagpit/index.ts';
import { slagpit } from '../games/slagpit/vocabulary.ts';
import { anyGame, createSetup, defineRule, msg, Registry, withRules } from '../kernel/index.ts';
import { BatchPlayer } from './batch.ts';
import { verdictOn, Worth } from './worth.ts';

const label = msg('Press the button');

/** The study of a button that, in the first two rounds, ends the bout with these winners. */
function buttonOf(winners, request = {}, isOffered = true) {
  const action = slagpit.action({
    ...{ type: 'press', label, describe: () => ({ label }) },
    offer: ({ world }) => (isOffered && world.round <= 2 ? [{ type: 'press' }] : []),
    perform: (game, seat) => game.end(winners(game, seat), 'The button.'),
  });
  const rule = defineRule(slagpit, { id: 'button', title: 'Button', text: '', credit: '', actions: [action] });
  const definition = anyGame(withRules(slagpitGame, [rule]));
  const seats = ['heuristic', 'heuristic'];
  const setup = createSetup(definition, { seed: 1, rules: ['button'], seats, ...request });
  return { definition, study: Worth.of(definition, setup, 'button') };
}

async function resultOf({ definition, study }, games = 8) {
  const player = new BatchPlayer(new Registry({ slagpit: async () => definition }));
  study.add(await player.play({ arms: JSON.parse(JSON.stringify(study.arms)), first: 0, games }));
  return study.result;
}

test('a button that wins is always right, and wins every game that was not won without it', async () => {
  const { verdict, never, judged, always, text } = await resultOf(buttonOf((_game, seat) => [seat]));
  expect(verdict).toBe('always right');
  expect(never + judged.difference).toBeCloseTo(1);
  expect(always).toEqual(judged);
  expect(text).toContain(`adds ${Math.round(100 * (1 - never))} points`);
});

test('a button that loses at first and wins later is a real choice', async () => {
  const { verdict, never, judged, always } = await resultOf(
    buttonOf(({ world }, seat) => [world.round === 1 ? 1 - seat : seat]),
  );
  expect(verdict).toBe('real choice');
  expect(never + judged.difference).toBeCloseTo(1);
  expect(never + always.difference).toBeCloseTo(0);
});

test('a button that loses is never pressed by choice, and loses every game if it must be', async () => {
  const { never, judged, always } = await resultOf(buttonOf((_game, seat) => [1 - seat]));
  expect([never, judged.difference, always.difference]).toEqual([0.5, 0, -0.5]);
});

test('a button that is never offered is said to be so', async () => {
  expect(
    (
      await resultOf(
        buttonOf(() => [], {}, false),
        2,
      )
    ).verdict,
  ).toBe('never offered');
});

test('each team in turn may use it, while the other may not', () => {
  const { study } = buttonOf(() => [], { mode: 'teams', seats: undefined });
  expect(study.arms.map(({ seats }) => seats.map(({ habits }) => habits?.button))).toEqual([
    ['never', 'never', 'never', 'never'],
    [undefined, 'never', undefined, 'never'],
    ['never', undefined, 'never', undefined],
    ['always', 'never', 'always', 'never'],
    ['never', 'always', 'never', 'always'],
  ]);
});

test('a rule that offers nothing has no study', () => {
  const definition = anyGame(slagpitGame);
  expect(Worth.of(definition, createSetup(definition, { seed: 1, rules: ['vampire'] }), 'vampire')).toBeUndefined();
});

test('a rule that loses if always used is no trap while using it well might still gain much', () => {
  const edge = (difference: number, margin: number) => ({
    difference,
    low: difference - margin,
    high: difference + margin,
  });
  const verdictAt = (margin: number) =>
    verdictOn({ judged: edge(0.01, margin), always: edge(-0.3, margin), judgement: edge(0.31, margin) });
  expect([verdictAt(0.1), verdictAt(0.02)]).toEqual(['no clear gain', 'trap']);
});

test('a rule that neither gains nor loses is not worth using, once a real gain is ruled out', () => {
  const verdictAt = (margin) => {
    const edge = { difference: 0.01, low: 0.01 - margin, high: 0.01 + margin };
    return verdictOn({ judged: edge, always: edge, judgement: edge });
  };
  expect([verdictAt(0.045), verdictAt(0.035)]).toEqual(['no clear gain', 'not worth using']);
});
