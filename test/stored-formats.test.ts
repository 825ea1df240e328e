// Saves and rule sets as each release stored them. A fixture is never rewritten: a change of format adds another.
import { readdirSync, readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { botStream, playRecorded } from '../src/bots/play.ts';
import { games } from '../src/catalog/index.ts';
import { readRuleSet, readSave } from '../src/kernel/index.ts';

const fixture = (path) => readFileSync(`test/fixtures/${path}`);

test.each(readdirSync('test/fixtures/save'))(
  '%s opens with its whole history, and plays on to its end',
  async (name) => {
    const stored = JSON.parse(fixture(`save/${name}`));
    const match = await readSave(fixture(`save/${name}`), games);
    expect(match.log('all')).toEqual(stored.history.map(({ id, events }) => ({ id, events })));
    expect(match.setup.content).toMatchObject(stored.setup.content);
    const rounds = stored.history.map((_, index) => match.viewAt(index, 0).round);
    expect(rounds).toEqual(rounds.toSorted((a, b) => a - b));
    expect(rounds).toContain(1);
    expect(rounds.at(-1)).toBe(stored.state.world.round);

    playRecorded(match, botStream(1));
    expect(match.game.outcome).not.toBeNull();
  },
);

test('a rule set of version 1 opens', async () => {
  expect(readRuleSet(fixture('rule-set/v1.json'), await games.load('slagpit'))).toMatchObject({
    name: 'Thursday nights',
    mode: 'teams',
    rules: { blowback: { assaultCannon: 'always' }, cliffs: { fallPenalty: true } },
  });
});
