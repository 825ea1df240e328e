import { format, resolveConfig } from 'prettier';
import { games } from '../../src/catalog/index.ts';
import { hookPage } from './hook-page.ts';
import { gamePage, headingsPage, pageOf } from './rule-pages.ts';

const NOTICE = '<!-- Made from the code by "npm run manual". -->';

async function markdown(filepath: string, blocks: readonly string[]): Promise<[string, string]> {
  return [filepath, await format([NOTICE, ...blocks].join('\n\n'), { ...(await resolveConfig(filepath)), filepath })];
}

/** The path and text of each page of the manual that is made from the code. */
export async function generatedPages(): Promise<[string, string][]> {
  const all = await Promise.all(games.ids.map((id) => games.load(id)));
  return Promise.all([
    markdown('docs/find-your-rule.md', headingsPage(all)),
    markdown('docs/hooks.md', hookPage(all)),
    ...all.map((game) => markdown(`docs/${pageOf(game.id)}`, gamePage(game))),
  ]);
}
