import type { RuleInfo } from '../../kernel/index.ts';

const plain = (text: string): string =>
  text
    .normalize('NFKD')
    .replace(/[\p{M}'’]/gu, '')
    .replace(/[^\p{L}\p{N}]+/gu, ' ')
    .toLowerCase();

/**
 * The items that hold every word of the query, in any letter case and with any punctuation. `fieldsOf` gives an item's
 * texts, its names first: those whose names hold the query come before those that only mention it.
 */
export function search<V>(
  items: readonly V[],
  query: string,
  fieldsOf: (item: V) => readonly [names: string, rest: string],
): V[] {
  const words = plain(query).split(' ').filter(Boolean);
  const holds = (text: string): boolean => {
    const within = plain(text).replaceAll(' ', '');
    return words.every((word) => within.includes(word));
  };
  const named = items.filter((item) => holds(fieldsOf(item)[0]));
  return [...named, ...items.filter((item) => !named.includes(item) && holds(fieldsOf(item).join(' ')))];
}

export function fieldsOfRule({ id, title, sourceHeading, text, rulings, credit }: RuleInfo): [string, string] {
  return [`${title} ${id} ${sourceHeading}`, `${text} ${rulings.join(' ')} ${credit}`];
}
