import type { RuleInfo } from '../../kernel/index.ts';

const plain = (text: string): string =>
  text
    .replace(/ł/gi, 'l')
    .replace(/ß/g, 'ss')
    .replace(/œ/gi, 'oe')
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

const stemsOf = (text: string): string[] =>
  plain(text)
    .split(' ')
    .filter((word) => word.length > 2)
    .map((word) => word.replace(/(?<=.{3})(?:ing|e?d|e?s|e)$/, ''));

/**
 * For a query in other words than the items': those that have any of its words, with any ending. A word counts for
 * more the fewer items have it, and of two that score the same the shorter comes first.
 */
export function nearest<V>(items: readonly V[], query: string, textOf: (item: V) => string): V[] {
  const scored = items.map((item) => ({ item, stems: stemsOf(textOf(item)), score: 0 }));
  for (const stem of new Set(stemsOf(query))) {
    const holders = scored.filter(({ stems }) => stems.some((each) => each.startsWith(stem)));
    for (const holder of holders) holder.score += Math.log(1 + items.length / holders.length);
  }
  return scored
    .filter(({ score }) => score > 0)
    .sort((a, b) => b.score - a.score || a.stems.length - b.stems.length)
    .map(({ item }) => item);
}

export function fieldsOfRule({ id, title, sourceHeading, text, rulings, credit }: RuleInfo): [string, string] {
  return [`${title} ${id} ${sourceHeading}`, `${text} ${rulings.join(' ')} ${credit}`];
}
