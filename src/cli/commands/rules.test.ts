import { expect, test } from 'vitest';
import { overrule } from '../../../test/cli.ts';

test('all 42 rules are listed, each with its credit and its heading in the source', async () => {
  const rules = (await overrule('rules --json')).json();
  const of = (game) => rules.filter((rule) => rule.game === game);
  expect([of('slagpit').length, of('brinelock').length, new Set(rules.map(({ id }) => id)).size]).toEqual([20, 22, 42]);
  expect(
    rules.filter((rule) => !(rule.title && rule.text && rule.credit && rule.sourceHeading && rule.modes.length)),
  ).toEqual([]);
  expect(rules.find(({ id }) => id === 'cliffs').options).toMatchObject([{ name: 'fallPenalty', default: true }]);
  expect(rules.find(({ id }) => id === 'found-traps').needs).toEqual(['booby-traps']);
});

test("one game's rules can be read as text, with how to set each option", async () => {
  const { stdout } = await overrule('rules Slagpit');
  expect(stdout).toContain('--set blowback.assaultCannon=nuclear-only');
  expect(stdout).not.toContain('booby-traps');
});
