// Writes each game's icons.generated.ts from the names in its icons.txt. Run it with `npm run icons`.
import { readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { icons } from '@iconify-json/game-icons';

const art = new URL('../src/art/', import.meta.url);

const HEADER = `/*! Icons by the artists of game-icons.net, under CC BY 3.0: https://creativecommons.org/licenses/by/3.0/ */
// Written by scripts/icons.ts from icons.txt.
`;

function exportOf(name: string): string {
  const path = / d="([^"]+)"/.exec(icons.icons[name]?.body ?? '')?.[1];
  if (path === undefined) throw new Error(`game-icons.net has no icon named "${name}".`);
  const identifier = name.replace(/-(.)/g, (_, letter: string) => letter.toUpperCase());
  return `export const ${identifier} = '${path}';\n`;
}

for (const list of readdirSync(art, { recursive: true, encoding: 'utf8' })) {
  if (!list.endsWith('icons.txt')) continue;
  const names = readFileSync(new URL(list, art), 'utf8').trim().split(/\s+/);
  writeFileSync(new URL(list.replace(/txt$/, 'generated.ts'), art), HEADER + names.sort().map(exportOf).join(''));
  console.log(`${list}: ${names.length} icons`);
}
