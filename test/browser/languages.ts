// Speaks to the app in other languages: those of its catalogues, and the tests' pseudo-language.
import { readFileSync } from 'node:fs';
import type { BrowserContext } from '@playwright/test';
import { po } from 'gettext-parser';
import { readCatalogue } from '../../scripts/catalogues.js';
import { Language, msg, type Params } from '../../src/kernel/index.ts';
import { PSEUDO_CODE, pseudoCatalogue } from '../pseudo-language.ts';

const fileOf = (code: string): string => `src/locales/${code}.po`;

export type Say = (english: string, params?: Params) => string;

/** Words a message as a catalogue does. It throws for one that is not translated, which would prove nothing. */
export function wordsIn(code: string): Say {
  const language = new Language(code, readCatalogue(fileOf(code)));
  return (english, params) => {
    if (!language.catalogue[english]) throw new Error(`${fileOf(code)} has no translation of "${english}".`);
    return language.word(msg(english, params));
  };
}

/** Serves the pseudo-language in place of a catalogue, with just the messages that its translators are given. */
export async function servePseudoLanguage(context: BrowserContext): Promise<void> {
  const catalogue = pseudoCatalogue(Object.keys(po.parse(readFileSync(fileOf(PSEUDO_CODE))).translations['']));
  const body = `export default ${JSON.stringify(catalogue)};`;
  await context.route(`**/locales/${PSEUDO_CODE}{,-front}.js`, (route) =>
    route.fulfill({ contentType: 'text/javascript', body }),
  );
}
