import { brinelock } from '../../src/api/brinelock.ts';
import { slagpit } from '../../src/api/slagpit.ts';
import { games } from '../../src/catalog/index.ts';
import { exportPage } from './export-page.ts';
import { hookPage } from './hook-page.ts';
import { markdown } from './markdown.ts';
import { gamePage, headingsPage, pageOf } from './rule-pages.ts';

const SCRIPT = 'npm run manual';
const KITS = [slagpit, brinelock];

/** The path and text of each page of the manual that is made from the code. */
export async function generatedPages(): Promise<[string, string][]> {
  const all = await Promise.all(games.ids.map((id) => games.load(id)));
  return Promise.all([
    markdown('docs/find-your-rule.md', SCRIPT, headingsPage(all)),
    markdown(
      'docs/hooks.md',
      SCRIPT,
      hookPage(all.map(({ id, title }) => ({ title, hooks: KITS.find((kit) => kit.id === id)?.hooks }))),
    ),
    markdown('docs/exports.md', SCRIPT, exportPage()),
    ...all.map((game) => markdown(`docs/${pageOf(game.id)}`, SCRIPT, gamePage(game))),
  ]);
}
