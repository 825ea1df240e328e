import { expect, test } from 'vitest';
import { STANDARD } from '../../content/tunings.ts';
import { Scene, scene, stageScene, type SceneSpec } from '../../scene.ts';
import { botChoice, checkSecrets } from '../../testing.ts';
import { apply, performAction, resample, Rng, viewOf } from '../../../../kernel/index.ts';
import type { Deduction, WordSearch } from '../../../../puzzles/index.ts';
import { deepHack, type DeepHackView } from './rule.ts';

type Dive = ReturnType<typeof scene>;

const atTerminal = (options: object = {}, spec: SceneSpec = {}) =>
  scene({
    rules: [deepHack],
    options: { 'deep-hack': { ...options } },
    crew: [{}, {}],
    here: { kind: 'radio-room' },
    arrange: (game) => game.rule(deepHack).state.open.push(4),
    ...spec,
  });
const started = (options: object = {}) => {
  const dive = atTerminal(options).act('hack');
  if (dive.decision.kind === 'hack-difficulty') dive.choose(dive.decision.default as never);
  return dive.choose({ type: 'start' });
};
const card = <Card>(dive: Dive) => dive.game.rule(deepHack).state.shown!.hack.card as Card;
const shown = (dive: Dive, seat: number) => dive.view(seat).rules['deep-hack']!.state as DeepHackView;
const timer = (dive: Dive) => dive.view(0).waiting[0]!.timer;

test('a terminal gets its token when it is turned up, and other rooms get none', () => {
  const found = (kind: 'laboratory' | 'armory', rules = [deepHack]) =>
    scene({ rules, next: { kind, token: { searches: 2, symbol: 'none' } } }).moveCarefully('next');
  expect([found('laboratory').markers(), found('armory').markers()]).toEqual([['Hack token'], []]);
  expect(found('laboratory', []).can({ type: 'hack' })).toBe(false);
});

test("the right answer moves the token to the hacker's board, for 1 card", () => {
  const dive = started();
  const { row, column } = card<WordSearch>(dive);
  dive.choose({ type: 'answer', row, column });
  expect([dive.markers(), dive.me.hand.length, dive.can({ type: 'hack' })]).toEqual([['1 hack token'], 4, false]);
  expect(shown(dive, 1).hack.outcome).toBe('success');
});

test('a wrong answer leaves the token, and the next try has a new word and no question of difficulty', () => {
  const dive = started();
  const { row, column, word } = card<WordSearch>(dive);
  dive.choose({ type: 'answer', row: (row % 12) + 1, column });
  expect(dive.markers()).toEqual(['Hack token']);
  expect(card<WordSearch>(dive.act('hack').choose({ type: 'start' })).word).not.toBe(word);
});

test('the group chooses the difficulty at the first hack, and the clock starts with Start', () => {
  const dive = atTerminal().act('hack').choose({ type: 'difficulty', difficulty: 'extreme' });
  expect(timer(dive)).toBeUndefined();
  expect(timer(dive.choose({ type: 'start' }))).toMatchObject({ seconds: 25, grace: 1 });
  expect(timer(dive.choose({ type: 'hide' }))?.seconds).toBe(10);
});

test.each([
  [{}, 50],
  [{ difficulty: 'hard' }, 35],
  [{ timing: 'slideshow' }, 60],
  [{ timing: 'untimed' }, undefined],
  [{ puzzle: 'deduction' }, 120],
])('with %j the clock is %s', (options, seconds) => {
  expect(timer(started(options))?.seconds).toBe(seconds);
});

test('running out of time fails', () => {
  const dive = started();
  apply(dive.game, { type: 'timeout', seat: 0, decision: dive.decision.id });
  expect([shown(dive, 0).hack.outcome, dive.markers()]).toEqual(['time-up', ['Hack token']]);
});

test('a hack that took the last card keeps its verdict through the pass that follows unasked', () => {
  const dive = atTerminal({ timing: 'untimed' }, { crew: [{ hand: ['rest'] }] }).act('hack');
  dive.order(0, { kind: 'turn' }, 'pass').choose({ type: 'start' }).choose({ type: 'give-up' });
  expect([dive.view(0).round, shown(dive, 0).hack.outcome]).toEqual([2, 'gave-up']);
  dive.moveCarefully('next');
  expect(shown(dive, 0)).toBeUndefined();
});

test('others watch, and the word is shown only if the option says so', () => {
  const dive = started({ showWord: false });
  expect(shown(dive, 1).hack).toMatchObject({ grid: card<WordSearch>(dive).grid, phase: 'running' });
  expect([shown(dive, 0).hack.word, shown(dive, 0).hack.solution]).toEqual([undefined, undefined]);
  expect(shown(started(), 0).hack.word).toMatch(/^[A-Z]{5,8}$/);
});

test.each(['shared', 'positional'])(
  'in deduction by %s likeness, one clock spans the guesses and no view has the password',
  (likeness) => {
    const dive = started({ puzzle: 'deduction', likeness });
    const { words, password } = card<Deduction>(dive);
    const guesses = [1, 2, 3, 4, 5, 6].map((seed) => resample(dive.game, 0, Rng.from(seed)));
    for (const guess of guesses) expect(viewOf(guess, 0)).toEqual(dive.view(0));
    expect(
      guesses.some((guess) => (guess.rule(deepHack).state.shown!.hack.card as Deduction).password !== password),
    ).toBe(true);
    const before = timer(dive);
    expect(timer(dive.choose({ type: 'guess', word: words.find((word) => word !== password) }))).toEqual(before);
    expect(shown(dive, 0).hack.settings.likeness).toBe(likeness);
    expect(dive.choose({ type: 'guess', word: password }).markers()).toEqual(['1 hack token']);
  },
);

test('there is no hacking in combat or under a malfunction, but water is no matter', () => {
  expect(atTerminal({}, { here: { kind: 'radio-room', malfunction: true } }).whyNot('hack')).toMatch(/malfunction/);
  expect(atTerminal({}, { here: { kind: 'radio-room', intruders: ['larva'] } }).whyNot('hack')).toMatch(/intruder/);
  expect(atTerminal({}, { world: { floods: 3 } }).preview({ type: 'hack' }).cost).toBe(1);
});

test.each([
  [{}, 75],
  [{ difficulty: 'hard' }, 55],
  [{ difficulty: 'extreme' }, 35],
  [{ difficulty: 'extreme', timing: 'slideshow' }, 75],
  [{ timing: 'untimed' }, 75],
  [{ puzzle: 'deduction' }, 70],
  [{ botSuccess: 10 }, 10],
  [{ difficulty: 'hard', botHard: 20 }, 20],
] as const)('with %j a bot succeeds %i times in a hundred', (options, chance) => {
  const hacks = (face: number) =>
    atTerminal(options, { crew: [{ player: 'heuristic' }] })
      .roll(face)
      .act('hack')
      .markers();
  expect([hacks(chance), hacks(chance + 1)]).toEqual([['1 hack token'], ['Hack token']]);
});

test('a bot that takes a seat over in the middle of a hack rolls for it', () => {
  const dive = started().roll(1);
  apply(dive.game, { type: 'control', seat: 0, player: 'heuristic' });
  expect(dive.choose({ type: 'time-up' }).markers()).toEqual(['1 hack token']);
});

test('a password stays a secret through the conformance suite', async () => {
  const spec: SceneSpec = {
    rules: [deepHack],
    options: { 'deep-hack': { puzzle: 'deduction' } },
    crew: [{}, {}],
    arrange: (game) => performAction(game, 0, { type: 'hack' }),
  };
  expect(await checkSecrets(spec, { password: (game) => game.rule(deepHack).state.shown?.hack.card })).toBe(24);
});

test('the cost is an option', () => {
  expect(started({ cost: 3 }).me.hand).toHaveLength(2);
});

test.each([
  [75, ['rivet-gun', 'hull-patch']],
  [76, ['rivet-gun']],
])('in the standard tuning a bot goes for a locker, and on a roll of %i then holds %j', (roll, items) => {
  const { definition, setup } = stageScene({
    rules: [deepHack],
    crew: [{ player: 'heuristic' }],
    here: { kind: 'pump-room' },
    arrange: (game) => game.rule(deepHack).state.open.push(4),
  });
  const dive = new Scene(definition, { ...setup, content: { ...setup.content, rooms: STANDARD.rooms } }).roll(roll);
  expect(dive.markers()).toEqual(['Hack token, and the hull patch in the locker']);
  expect(botChoice(dive)).toEqual({ type: 'hack' });
  expect(dive.act('hack').items()).toEqual(items);
});
