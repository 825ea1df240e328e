// A house rule can be deleted with its folder. docs/contributing.md has the convention.
import { readFileSync } from 'node:fs';
import { posix } from 'node:path';
import { globSync } from 'tinyglobby';
import ts from 'typescript';
import { expect, test } from 'vitest';
import { games } from '../src/catalog/index.ts';

const rules = (await Promise.all(games.ids.map((id) => games.load(id)))).flatMap((game) => game.rules);
const LIST = /^src\/games\/\w+\/rules\/index\.ts$/;

const folderOf = ({ game, id }: { game: string; id: string }) => `src/games/${game}/rules/${id}/`;
const ruleOf = (file: string) => rules.find((rule) => file.startsWith(folderOf(rule)));

function importsOf(file: string): string[] {
  const { importedFiles } = ts.preProcessFile(readFileSync(file, 'utf8'));
  return importedFiles.map(({ fileName }) => posix.join(posix.dirname(file), fileName));
}

test('a rule’s files are imported only by its list, by each other and by the rules that need it', () => {
  const code = globSync('{src,bench,scripts,test}/**/*.{ts,tsx,js}');
  const strays = code
    .filter((file) => !LIST.test(file))
    .flatMap((file) => {
      const own = ruleOf(file);
      const isStray = (id?: string) => id !== undefined && id !== own?.id && !own?.needs.includes(id);
      return importsOf(file).flatMap((path) => (isStray(ruleOf(path)?.id) ? `${file} imports ${path}` : []));
    });
  expect(strays).toEqual([]);
});

test('each listed rule has a folder named by its id, and there is no other', () => {
  expect(globSync('src/games/*/rules/*', { onlyDirectories: true }).sort()).toEqual(rules.map(folderOf).sort());
});
