import { globSync } from 'tinyglobby';
import type { Rule } from '../src/kernel/index.ts';

const folders = globSync('src/games/*/rules/*', { onlyDirectories: true });

/** The ids of one game's built-in rules, or of all. */
export function builtInRules(game = ''): string[] {
  return folders.filter((folder) => folder.includes(game)).map((folder) => folder.split('/')[4]);
}

/** A test outside a rule's folder that needs the rule is skipped by this, once the rule is deleted. */
export function hasRules(...ids: string[]): boolean {
  return ids.every((id) => builtInRules().includes(id));
}

/** The rules of these ids, for a test that is skipped without them. An import would fail once one is deleted. */
export async function rulesNamed(...ids: string[]): Promise<Rule[]> {
  const { games } = await import('../src/catalog/index.ts');
  const rules = (await Promise.all(games.ids.map((id) => games.load(id)))).flatMap((game) => game.rules);
  return ids.map((id) => rules.find((rule) => rule.id === id)!);
}
