import { expect, test } from 'vitest';
import { builtInRules, hasRules } from '../../../test/built-in-rules.ts';
import { overrule } from '../../../test/cli.ts';

test('every rule is listed, with its credit and its heading in the source', async () => {
  const rules = (await overrule('rules --json')).json();
  for (const game of ['slagpit', 'brinelock']) {
    const ids = rules.filter((rule) => rule.game === game).map(({ id }) => id);
    expect(ids.sort()).toEqual(builtInRules(game).sort());
  }
  expect(new Set(rules.map(({ id }) => id)).size).toBe(rules.length);
  expect(
    rules.filter((rule) => !(rule.title && rule.text && rule.credit && rule.sourceHeading && rule.modes.length)),
  ).toEqual([]);
});

test.runIf(hasRules('cliffs', 'found-traps'))('a rule is listed with its options and its needs', async () => {
  const rules = (await overrule('rules --json')).json();
  expect(rules.find(({ id }) => id === 'cliffs').options).toMatchObject([{ name: 'fallPenalty', default: true }]);
  expect(rules.find(({ id }) => id === 'found-traps').needs).toEqual(['booby-traps']);
});

test.runIf(hasRules('blowback'))("one game's rules can be read as text, with how to set each option", async () => {
  const { stdout } = await overrule('rules Slagpit');
  expect(stdout).toContain('--set blowback.assaultCannon=nuclear-only');
  expect(stdout).not.toContain('booby-traps');
});
