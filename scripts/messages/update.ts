// Brings each catalogue in step with the source, and says how many messages it has yet to translate.
import { writeFileSync } from 'node:fs';
import { readCatalogue } from '../catalogues.js';
import { extractMessages } from './extract.ts';
import { CATALOGUE_FILES, updated } from './po.ts';

const messages = await extractMessages();
for (const file of CATALOGUE_FILES) {
  writeFileSync(file, updated(file, messages));
  console.log(`${file}: ${messages.size - Object.keys(readCatalogue(file)).length} of ${messages.size} to translate`);
}
