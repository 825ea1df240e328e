import { afterEach, describe, expect, test } from 'vitest';
import { games } from '../../catalog/index.ts';
import { createSetup } from '../../kernel/index.ts';
import { probeFor } from '../../lab/probes/index.ts';
import { brinelockScreen } from '../games/brinelock/index.ts';
import { slagpitScreen } from '../games/slagpit/index.ts';
import { climbOfQuery, climbToResume, ladderOf, noteClimb, useClimbs } from './ladder.ts';
import { playNow } from './play-now.ts';

afterEach(() => useClimbs.setState({ games: {} }));

const PLAYABLES = {
  slagpit: { definition: await games.load('slagpit'), screen: slagpitScreen },
  brinelock: { definition: await games.load('brinelock'), screen: brinelockScreen },
};

describe.each(Object.entries(PLAYABLES))('%s', (id, playable) => {
  const ladder = ladderOf(playable);

  test('each game on the ladder has just one more rule, which has a scene and something on the map to work on', async () => {
    const probe = await probeFor(id);
    ladder.forEach((rule, index) => {
      const setup = createSetup(playable.definition, { ...playNow(playable, index + 1), seed: 1 });
      const wanted = ladder.slice(0, index + 1).map((each) => each.id);
      expect(Object.keys(setup.rules).sort()).toEqual(wanted.sort());
      expect([rule.id, Boolean(rule.scene), Boolean(probe.lacks?.(setup, rule))]).toEqual([rule.id, true, false]);
    });
  });

  test('Play now is gentle for a newcomer, goes on from their last game, and has every rule at the top', () => {
    expect([climbToResume(playable, false), climbToResume(playable, true)]).toEqual([4, undefined]);
    noteClimb(id, 5, 'a');
    expect(climbToResume(playable, true)).toBe(5);
    noteClimb(id, ladder.length, 'b');
    expect(climbToResume(playable, true)).toBeUndefined();
  });
});

test.each(['', 'four', '-1', '4.5'])('a link that asks for the first "%s" rules is refused', (first) => {
  expect(() => climbOfQuery(new URLSearchParams({ first }))).toThrow('must be a number of house rules');
});
