import { readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { cuss } from 'cuss';
import { englishDataset, englishRecommendedTransformers, RegExpMatcher } from 'obscenity';
import { nearMisses } from '../../src/puzzles/near-misses.ts';

export const pathOf = (file: string): string => createRequire(import.meta.url).resolve(file);

export const wordsIn = (file: string): string[] => JSON.parse(readFileSync(pathOf(file), 'utf8')) as string[];

function substrings(text: string, shortest: number): string[] {
  return [...text].flatMap((_, start) =>
    Array.from({ length: text.length - start - shortest + 1 }, (_, more) => text.slice(start, start + shortest + more)),
  );
}

const obscenity = new RegExpMatcher({ ...englishDataset.build(), ...englishRecommendedTransformers });

/** Players of every language know English swearing. */
function isHarmless(text: string): boolean {
  const likelyProfane = (part: string): boolean => (cuss[part] ?? 0) > 0;
  return !Object.hasOwn(cuss, text) && !obscenity.hasMatch(text) && !substrings(text, 3).some(likelyProfane);
}

/**
 * Whether a word can go on a card, however it is garbled. A card that does not show its word promises that no other
 * word of five letters or more is in the box.
 */
export function suits(word: string, dictionary: ReadonlySet<string>, rude: ReadonlySet<string> = new Set()): boolean {
  if (!/^[a-z]{5,8}$/.test(word)) return false;
  const misses = nearMisses(word.toUpperCase()).map((miss) => miss.toLowerCase());
  return [word, ...misses].every(
    (text) =>
      substrings(text, 5).every((part) => part === word || !dictionary.has(part)) &&
      !substrings(text, 4).some((part) => rude.has(part)) &&
      isHarmless(text),
  );
}
