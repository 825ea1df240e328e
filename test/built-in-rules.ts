import { globSync } from 'tinyglobby';

const folders = globSync('src/games/*/rules/*', { onlyDirectories: true });

/** The ids of one game's built-in rules, or of all. */
export function builtInRules(game = ''): string[] {
  return folders.filter((folder) => folder.includes(game)).map((folder) => folder.split('/')[4]);
}

/** A test outside a rule's folder that needs the rule is skipped by this, once the rule is deleted. */
export function hasRules(...ids: string[]): boolean {
  return ids.every((id) => builtInRules().includes(id));
}
