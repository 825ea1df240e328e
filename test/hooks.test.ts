// The tables of hooks are true: each hook is raised in play, and is given what its schemas say.
import { describe, expect, test } from 'vitest';
import { brinelock, brinelockGame } from '../src/api/brinelock.ts';
import { slagpit, slagpitGame } from '../src/api/slagpit.ts';
import { botStream, think } from '../src/bots/play.ts';
import { randomBot } from '../src/bots/random.ts';
import {
  createSetup,
  defineRule,
  Edition,
  Game,
  msg,
  parseWith,
  Rng,
  viewOf,
  within,
  withRules,
} from '../src/kernel/index.ts';
import { randomRequest } from '../src/kernel/testing/index.ts';
import { anyBout } from './slagpit/bouts.ts';

const MOMENTS = [
  ...['game', 'round', 'turn', 'tide'].flatMap((span) => [`${span}Began`, `${span}Ended`]),
  ...['entered', 'attacked', 'wounded', 'died', 'killed', 'spawned', 'searched', 'cardGained', 'cardSpent'],
];
const MODIFIERS = ['cost', 'handSize', 'items', 'winners'];
const CHECKS_IN_A_GAME = 20;
const MOST_GAMES = 60;

/** A rule that checks the first calls of every hook, and strikes its name off `unheard`. */
function auditor(kit, unheard: Set<string>) {
  const audit = (name, hook) => {
    let calls = 0;
    return (value, args) => {
      if (calls++ >= CHECKS_IN_A_GAME) return value;
      unheard.delete(name);
      if (hook.value) within('Its value', () => parseWith(hook.value, value));
      if (hook.args) within('Its arguments', () => parseWith(hook.args, args));
      else expect(args, name).toBeUndefined();
      return value;
    };
  };
  const each = (hooks, make) =>
    Object.fromEntries(Object.entries(hooks).map(([name, hook]) => [name, make(audit(name, hook))]));
  return defineRule(kit, {
    id: 'auditor',
    title: 'Auditor',
    text: msg('It changes nothing.'),
    credit: 'A test',
    // Last, so that it sees what the other rules make of each value.
    priority: 1000,
    modify: each(kit.hooks.modify, (check) => check),
    on: each(kit.hooks.on, (check) => (args) => check(undefined, args)),
  });
}

describe.each([
  { kit: slagpit, game: slagpitGame, anyRequest: anyBout, own: [], raisedByRules: {} },
  {
    kit: brinelock,
    game: brinelockGame,
    anyRequest: (rng) => randomRequest(brinelockGame, rng, 'heuristic'),
    own: ['noise'],
    raisedByRules: { hacked: 'deep-hack' },
  },
])('$game.title', ({ kit, game: base, anyRequest, own, raisedByRules }) => {
  test('has the general moments and modifiers', () => {
    expect(Object.keys(kit.hooks.on)).toEqual(expect.arrayContaining(MOMENTS));
    expect(Object.keys(kit.hooks.modify)).toEqual(expect.arrayContaining([...MODIFIERS, ...own]));
  });

  test('raises every hook in the games of bots, with what its schemas say', () => {
    const isRaised = (name) => !raisedByRules[name] || base.rules.some(({ id }) => id === raisedByRules[name]);
    const unheard = new Set(Object.keys({ ...kit.hooks.modify, ...kit.hooks.on }).filter(isRaised));
    for (let seed = 0; seed < MOST_GAMES && unheard.size > 0; seed++) {
      const definition = withRules(base, [auditor(kit, unheard)]);
      const request = anyRequest(Rng.from(`hooks/${seed}`));
      const setup = createSetup(definition, { ...request, rules: 'all' });
      const game = Game.start(new Edition(definition, setup), setup.seed);
      const rng = botStream(seed);
      while (!game.outcome) {
        const [decision] = game.decisions;
        // Some hooks run only for what a player is shown, and some only for what no sensible player does.
        if (rng.int(10) === 0) viewOf(game, decision.seat);
        game.choose(decision, think(game, decision, rng, rng.int(4) === 0 ? randomBot : undefined));
      }
    }
    expect([...unheard]).toEqual([]);
  });
});
