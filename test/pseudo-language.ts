// A made-up language with no plain letter in it, so that any plain word beside it is English that was never translated.
import { IntlMessageFormat } from 'intl-messageformat';
import type { Catalogue } from '../src/kernel/index.ts';

type Ast = ReturnType<IntlMessageFormat['getAst']>;

const PLAIN = 'abcdefghijklmnopqrstuvwxyz';
const ACCENTED = 'áþçďéƒĝĥíĵķĺṁñóṗǫŕšţúṽŵẋýž';
const LITERAL = 0;

/** Each vowel is doubled, which makes English about a third longer, as German is. */
function accented(words: string): string {
  return words.replace(/[a-z]/gi, (letter) => {
    const small = ACCENTED[PLAIN.indexOf(letter.toLowerCase())];
    return (PLAIN.includes(letter) ? small : small.toUpperCase()) + (/[aeiou]/i.test(letter) ? small : '');
  });
}

function literalsOf(ast: Ast): Ast {
  return ast.flatMap((element) => {
    if ('options' in element) return Object.values(element.options).flatMap(({ value }) => literalsOf(value));
    if ('children' in element) return literalsOf(element.children);
    return Number(element.type) === LITERAL ? [element] : [];
  });
}

/** The same pattern, with the same blanks, cases and tags, and other words. */
export function inPseudo(english: string): string {
  const options = { ignoreTag: !/<\/\w+>/.test(english), captureLocation: true };
  return literalsOf(new IntlMessageFormat(english, 'en', {}, options).getAst())
    .map(({ location }) => [location!.start.offset, location!.end.offset])
    .toSorted(([a], [b]) => b - a)
    .reduce((text, [from, to]) => text.slice(0, from) + accented(text.slice(from, to)) + text.slice(to), english);
}

export const pseudoCatalogue = (messages: Iterable<string>): Catalogue =>
  Object.fromEntries([...messages].map((english) => [english, inPseudo(english)]));

/** The tests speak it under this code, and the browser words its lists, dates and units as German ones. */
export const PSEUDO_CODE = 'de';

/** The names that stay the same in every language, and the words with which German joins a list. */
const KEPT = /\b(Overrule|Slagpit|Brinelock|Nemesis|Frag|Letter|und|oder)\b/g;

/** Whether a text has a plain word in it. A single letter is a square's name, a key or a mark. */
export const hasEnglish = (text: string): boolean => /[a-z]{2}/i.test(text.replace(KEPT, ''));
