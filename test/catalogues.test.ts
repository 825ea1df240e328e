import { readFileSync } from 'node:fs';
import { po } from 'gettext-parser';
import { describe, expect, test } from 'vitest';
import { FRONT_FLAG, readCatalogue } from '../scripts/catalogues.js';
import { extractMessages } from '../scripts/messages/extract.ts';
import { GLOSSARY } from '../scripts/messages/glossary.ts';
import { faultOf, isPlain } from '../scripts/messages/icu.ts';
import { CATALOGUE_FILES, codeOf } from '../scripts/messages/po.ts';
import { LANGUAGES, loadLanguage } from '../src/catalog/languages.ts';
import { msg } from '../src/kernel/index.ts';

const messages = await extractMessages();

test('each PO file is a language, whose code may be typed in any letter case', async () => {
  expect(LANGUAGES).toEqual(expect.arrayContaining(['en', 'de', 'es', 'fr', 'pl']));
  expect(LANGUAGES.slice(1)).toEqual(CATALOGUE_FILES.map(codeOf));
  expect((await loadLanguage('DE')).word(msg('Language'))).toBe('Sprache');
  await expect(loadLanguage('xx')).rejects.toThrow(/Unknown language "xx"/);
});

describe.each(CATALOGUE_FILES)('%s', (file) => {
  const catalogue = readCatalogue(file);

  test('has every message: run `npm run messages`, and translate what it adds', () => {
    expect([...messages.keys()].filter((english) => !Object.hasOwn(catalogue, english))).toEqual([]);
  });

  test('keeps the blanks, tags and cases of the English, and has its own plural forms', () => {
    const faults = Object.entries(catalogue).flatMap(([english, translation]) => {
      const fault = faultOf(english, translation, codeOf(file));
      return fault ? `${english}: ${fault}` : [];
    });
    expect(faults).toEqual([]);
  });

  test('gives the front page its messages, with plain blanks', () => {
    const front = readCatalogue(file, FRONT_FLAG);
    const wanted = [...messages].flatMap(([english, { isFront }]) => (isFront ? english : []));
    expect(Object.keys(front).sort()).toEqual(wanted.sort());
    expect(Object.values(front).filter((translation) => !isPlain(translation))).toEqual([]);
  });

  test('has a whole glossary', () => {
    const { glossary } = po.parse(readFileSync(file)).translations;
    expect(Object.keys(GLOSSARY).filter((term) => !glossary[term]?.msgstr[0])).toEqual([]);
  });
});

test.each([
  ['{name} wins.', '{nom} gagne.', 'it lacks {name}'],
  ['Wins.', '{name} wygrywa.', 'the English has no {name}'],
  [
    '{n, plural, one {# die} other {# dice}}',
    '{n, plural, one {# kość} other {# kości}}',
    '{n} lacks the plural form "few"',
  ],
  ['{side, select, red {Red} other {Blue}}', '{side, select, other {Niebiescy}}', 'it lacks the case "red" of {side}'],
  ['Press <b>Go</b>.', 'Naciśnij Start.', 'it lacks {b}'],
  ['{name} wins.', '{name wygrywa.', 'it is not valid ICU'],
  ['{share, number, ::percent .0}', '{share, number,\u00a0::percent .0}', '{share} is not in the style'],
])('a faulty translation of “%s” is found', (english, translation, fault) => {
  expect(faultOf(english, translation, 'pl')).toContain(fault);
});
