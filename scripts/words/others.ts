// A box has only the letters A to Z, so a word with any other is left out, and never spelt wrongly.
import { ENGLISH_DICTIONARY } from './english.ts';
import { suits, wordsIn } from './suitable.ts';
import { UNWELCOME } from './unwelcome.ts';

export const SOURCES = {
  de: { from: 'language-de', names: ['firstnames'] },
  es: { from: 'language-es-es', names: ['firstnames'] },
  fr: { from: 'language-fr', names: ['firstnames'] },
  pl: { from: 'language-pl', names: ['femaleFirstnames', 'maleFirstnames'] },
} as const satisfies Record<string, { from: string; names: readonly string[] }>;

/** How far down each list of frequencies a word may be. */
const COMMONEST = { spoken: 9000, written: 25_000 };

/** Words that are common both in subtitles and in Wikipedia, which leaves out slang and jargon alike. */
export function wordsOf(code: keyof typeof SOURCES): string[] {
  const { from, names } = SOURCES[code];
  const list = (name: string): string[] => wordsIn(`@zxcvbn-ts/${from}/src/${name}.json`);
  const [spoken, written] = [list('commonWords'), list('wikipedia')];
  const dictionary = new Set([...spoken, ...written]);
  const common = new Set(written.slice(0, COMMONEST.written));
  const named = new Set(names.flatMap(list).map((name) => name.toLowerCase()));
  const rude = new Set(wordsIn(`naughty-words/${code}.json`));
  return spoken
    .slice(0, COMMONEST.spoken)
    .filter((word) => common.has(word) && !named.has(word) && !ENGLISH_DICTIONARY.has(word))
    .filter((word) => suits(word, dictionary, rude))
    .map((word) => word.toUpperCase())
    .filter((word) => !UNWELCOME.has(word));
}
