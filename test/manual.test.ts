import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { expect, test } from 'vitest';
import { generatedPages } from '../scripts/manual/pages.ts';
import { hasRules } from './built-in-rules.ts';

const read = (path) => readFileSync(path, 'utf8');
const manual = readdirSync('docs')
  .filter((name) => name.endsWith('.md'))
  .map((name) => `docs/${name}`);

test('the pages on house rules, hooks and exports say what the code says; if not, run "npm run manual"', async () => {
  for (const [path, text] of await generatedPages()) expect(read(path)).toBe(text);
});

test('the README leads to every page', () => {
  expect(manual.filter((path) => !read('README.md').includes(`(${path})`))).toEqual([]);
});

test.each(['README.md', ...manual])('every link in %s leads somewhere', (path) => {
  const anchorsOf = (page) =>
    [...read(page).matchAll(/^#+ (.*)/gm)].map(([, heading]) =>
      heading
        .toLowerCase()
        .replace(/[^\w -]/g, '')
        .replaceAll(' ', '-'),
    );
  const broken = [...read(path).matchAll(/\]\((?!https?:)([^)#\s]*)(?:#([^)\s]+))?\)/g)].filter(([, file, anchor]) => {
    // Its figures take minutes to make, so they may outlive a rule.
    if (path === 'docs/rule-effects.md' && file.endsWith('house-rules.md') && !hasRules(anchor)) return false;
    const target = file ? join(dirname(path), file) : path;
    return !existsSync(target) || (anchor && !anchorsOf(target).includes(anchor));
  });
  expect(broken.map(([link]) => link)).toEqual([]);
});
