import { readFileSync } from 'node:fs';
import { basename } from 'node:path';
import { po } from 'gettext-parser';

/** The flag of a message that the front page shows. */
export const FRONT_FLAG = 'front-page';

/** The finished translations in a PO file, by their English. Those marked fuzzy are left out, as gettext leaves them. */
export function readCatalogue(file, flag) {
  const entries = Object.values(po.parse(readFileSync(file)).translations[''] ?? {}).filter((entry) => {
    const flags = entry.comments?.flag?.split(/[\s,]+/) ?? [];
    return entry.msgid && entry.msgstr[0] && !flags.includes('fuzzy') && (!flag || flags.includes(flag));
  });
  return Object.fromEntries(entries.map(({ msgid, msgstr }) => [msgid, msgstr[0]]));
}

const PO = /\.po(\?front)?$/;

/** Importing a PO file gives its catalogue, and importing it as `?front` gives the front page's part of that. */
export const catalogues = {
  name: 'catalogues',
  enforce: 'pre',
  load: {
    filter: { id: PO },
    handler(id) {
      const [file, query] = id.split('?');
      const catalogue = readCatalogue(file, query && FRONT_FLAG);
      return `export default JSON.parse(${JSON.stringify(JSON.stringify(catalogue))});`;
    },
  },
};

/** A catalogue keeps its name from release to release, so that a copy kept for use offline outlives an update. */
export function chunkFileNames({ facadeModuleId: id }) {
  if (!PO.test(id ?? '')) return 'assets/[name]-[hash].js';
  return `locales/${basename(id).replace('.po', '').replace('?', '-')}.js`;
}
