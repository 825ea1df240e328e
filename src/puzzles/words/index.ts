import { DE } from './de.ts';
import { EN } from './en.ts';
import { ES } from './es.ts';
import { FR } from './fr.ts';
import { PL } from './pl.ts';

export type Words = readonly string[];

const LISTS: ReadonlyMap<string, Words> = new Map(
  Object.entries({ de: DE, es: ES, fr: FR, pl: PL }).map(([code, words]) => [code, words.trim().split(/\s/)]),
);

export const WORDS: Words = EN.trim().split(/\s/);

/** Whether a language other than English has a list. */
export const hasOwnWords = (language: string): boolean => LISTS.has(language);

/** A language with no list has the English words. */
export const wordsOf = (language = 'en'): Words => LISTS.get(language) ?? WORDS;
