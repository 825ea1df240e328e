import { sourceLanguage, type Language } from '../../../kernel/index.ts';
import { makeBook, type Book } from '../book.ts';
import { dominoes } from './dominoes.ts';
import { hearts } from './hearts.ts';
import { pig } from './pig.ts';

/** Books for three games that belong to nobody, which between them use every part that a rule can have. */
export function exampleBooks(language: Language = sourceLanguage): Book[] {
  return [pig, hearts, dominoes].map((example) => {
    const { rules, ...book } = example((text) => language.word(text));
    return makeBook({ ...book, rules: rules.map((rule) => ({ ...rule, credit: 'Overrule' })) });
  });
}
