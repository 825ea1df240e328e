import type { Book } from '../companion/book/book.ts';
import { tableWorkshop } from '../companion/workshop/index.ts';
import { findRule, infoOf, readOptions, type OptionRequest } from '../kernel/index.ts';
import { chosenRule, type ChosenRule } from './request.ts';

/** Every rule of a book, to be printed. Throws an `InputError` for an option that none of them has. */
export function chosenOfBook(book: Book, options: OptionRequest = {}): ChosenRule[] {
  const rules = book.rules.map((data) => infoOf(tableWorkshop.compile(data)));
  const asked = new Map(Object.entries(options).map(([name, values]) => [findRule(rules, name).id, values]));
  return rules.map((rule) => chosenRule(rule, readOptions(rule, asked.get(rule.id))));
}
