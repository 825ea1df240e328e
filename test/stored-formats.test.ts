// Saves and rule sets as each release stored them. A fixture is never rewritten: a change of format adds another.
import { readdirSync, readFileSync } from 'node:fs';
import { brotliDecompressSync } from 'node:zlib';
import { globSync } from 'tinyglobby';
import { expect, test } from 'vitest';
import { hasRules } from './built-in-rules.ts';
import { botStream, playRecorded, think } from '../src/bots/play.ts';
import { games } from '../src/catalog/index.ts';
import { createSetup, readRuleSet, readSave, Refusal, ruleSetFromCode } from '../src/kernel/index.ts';
import { readRuleFile } from '../src/workshop/index.ts';

const fixture = (path) => readFileSync(`test/fixtures/${path}`);

test.for(readdirSync('test/fixtures/save'))(
  '%s opens with its whole history, and plays on to its end',
  async (name, { skip }) => {
    const stored = JSON.parse(fixture(`save/${name}`));
    const builtIn = Object.keys(stored.setup.rules).filter((id) => !stored.setup.own?.some((rule) => rule.id === id));
    skip(!hasRules(...builtIn), 'It has a deleted rule.');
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

test.each(
  fixture('tuning/classic.jsonl')
    .toString()
    .trim()
    .split('\n')
    .map((line) => JSON.parse(line)),
)('the classic tuning of $game in $mode has the figures of release 0.1.0', async ({ game, mode, players, content }) => {
  const request = {
    seed: 0,
    mode,
    seats: Array(players).fill('human'),
    rules: 'none',
    settings: { tuning: 'classic' },
  };
  expect(createSetup(await games.load(game), request).content).toMatchObject(content);
});

// Each line is a save with only that rule on, and only its last three entries, that stops in one of the rule's frames.
test.each(globSync('src/games/*/rules/*/saves.*.jsonl.br'))(
  '%s: each plays on, and can be taken back',
  async (file) => {
    for (const line of brotliDecompressSync(readFileSync(file)).toString().trim().split('\n')) {
      const match = await readSave(line, games);
      const { frames } = match.game.edition.definition.rules.find(({ id }) => file.includes(`/${id}/`)).code;
      const isInside = () => match.game.state.stack.some((frame) => frames.some(({ kind }) => kind === frame.kind));
      const { length } = match.history;
      const opened = match.record.state;
      expect(isInside()).toBe(true);

      const rng = botStream(1);
      for (let made = 0; made < 30 && !match.game.outcome; made++) {
        const [decision] = match.game.decisions;
        const choice = think(match.game, decision, rng);
        const taken = match.submit({ type: 'choose', seat: decision.seat, decision: decision.id, choice });
        expect(taken).not.toBeInstanceOf(Refusal);
        if (!isInside()) break;
      }
      expect(isInside()).toBe(false);

      match.undo({ length });
      expect(match.record.state).toEqual(opened);
      match.undo({ length: 1 });
      expect(match.view('all').decisions).not.toEqual([]);
    }
  },
);

test.runIf(hasRules('blowback', 'cliffs'))('a rule set of version 1 opens', async () => {
  expect(readRuleSet(fixture('rule-set/v1.json'), await games.load('slagpit'))).toMatchObject({
    name: 'Thursday nights',
    mode: 'teams',
    rules: { blowback: { assaultCannon: 'always' }, cliffs: { fallPenalty: true } },
  });
});

test.runIf(hasRules('cliffs')).each([
  ['a rule set of version 2', (game) => readRuleSet(fixture('rule-set/v2.json'), game)],
  ['a link to one', (game) => ruleSetFromCode(fixture('link/v2.txt').toString().trim().split('=')[1], game)],
])('%s opens with its numbers, and with the rule of version 1 that it carries', async (_name, open) => {
  expect(open(await games.load('slagpit'))).toMatchObject({
    name: 'Short nights',
    rules: { cliffs: { fallPenalty: true }, 'last-bell': { bellsToWin: 4 } },
    base: { heat: 3 },
    own: [readRuleFile(fixture('rule/v1.json')).data],
  });
});
