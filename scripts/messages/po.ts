import { readFileSync } from 'node:fs';
import { basename } from 'node:path';
import { po, type GetTextTranslation } from 'gettext-parser';
import { globSync } from 'tinyglobby';
import { FRONT_FLAG } from '../catalogues.js';
import type { SourceMessage } from './extract.ts';
import { GLOSSARY } from './glossary.ts';

export const CATALOGUE_FILES: readonly string[] = globSync('src/locales/*.po').sort();

export const codeOf = (file: string): string => basename(file, '.po');

const MOST_FILES_NAMED = 3;

type Entries = Record<string, GetTextTranslation>;

/** A PO file with just today's messages. It keeps their translations, fuzzy marks and translators' comments. */
export function updated(file: string, messages: ReadonlyMap<string, SourceMessage>): Buffer {
  const { headers, translations } = po.parse(readFileSync(file));
  const entry = (
    msgctxt: string,
    msgid: string,
    comments: object,
    flags: (string | false)[] = [],
  ): [string, GetTextTranslation] => {
    const old = translations[msgctxt]?.[msgid];
    const flag = [old?.comments?.flag?.includes('fuzzy') && 'fuzzy', ...flags].filter(Boolean).join(', ');
    const translator = old?.comments?.translator;
    return [
      msgid,
      {
        msgctxt: msgctxt || undefined,
        msgid,
        msgstr: old?.msgstr ?? [''],
        comments: { translator, ...comments, flag },
      },
    ];
  };
  const glossary: Entries = Object.fromEntries(
    Object.entries(GLOSSARY).map(([term, extracted]) => entry('glossary', term, { extracted })),
  );
  const texts: Entries = Object.fromEntries(
    [...messages].map(([english, { files, isFront, note }]) =>
      entry('', english, { reference: [...files].slice(0, MOST_FILES_NAMED).join(' '), extracted: note }, [
        english.includes('{') && 'icu-message-format',
        isFront && FRONT_FLAG,
      ]),
    ),
  );
  return po.compile(
    {
      charset: 'utf-8',
      headers: {
        ...headers,
        Language: codeOf(file),
        'MIME-Version': '1.0',
        'Content-Type': 'text/plain; charset=utf-8',
        'Content-Transfer-Encoding': '8bit',
      },
      translations: { glossary, '': texts },
    },
    { foldLength: 0 },
  );
}
