// The workshop's builder, on a rule of a book.
import { useCallback, type ReactElement } from 'react';
import { useParams } from 'wouter';
import type { Book } from '../../companion/book/book.ts';
import { exampleBooks } from '../../companion/book/examples/index.ts';
import { kit } from '../../companion/table/kit.ts';
import { emptyRule, usageIn } from '../../workshop/editing/index.ts';
import type { DataRule } from '../../workshop/index.ts';
import { language } from '../app/language.ts';
import { useQuery } from '../app/location.ts';
import { Failure, Loading, useLoaded } from '../ui/index.ts';
import { Builder } from '../workshop/builder/builder.tsx';
import { loadStudio, StudioContext, type Studio } from '../workshop/builder/studio.ts';
import type { RuleStore } from '../workshop/builder/use-draft.ts';
import { MissingBook } from './book-page.tsx';
import { bookAt, changeRules, onBooksChange } from './books.ts';
import { bookRoute, bookRuleRoute } from './routes.ts';

function storeOf(book: string, id: string): RuleStore {
  return {
    key: `${book}/${id}`,
    read: () => bookAt(book)?.rules.find((rule) => rule.id === id),
    write: (rule) =>
      changeRules(book, (rules) => {
        const at = rules.findIndex((each) => each.id === id);
        return rules.toSpliced(at < 0 ? rules.length : at, 1, ...(rule ? [rule] : []));
      }),
    subscribe: onBooksChange,
  };
}

async function studioFor(book: Book, id: string): Promise<Studio> {
  const studio = await loadStudio(kit.id);
  const examples = exampleBooks(language).flatMap(({ rules }) => rules);
  return {
    ...studio,
    definition: { ...studio.definition, title: book.game || book.title },
    examples,
    usage: usageIn([]),
    // The book's record of evenings knows a rule by its id.
    keepsIds: true,
    suggestions: { phases: book.phases },
    book: { route: bookRoute(book.id), remixRoute: (example) => `${bookRuleRoute(book.id, id)}?remix=${example}` },
  };
}

export function BookRulePage(): ReactElement {
  const { book: bookId, id } = useParams<{ book: string; id: string }>();
  const remix = useQuery().get('remix');
  const { value, error } = useLoaded(
    useCallback(async () => {
      const book = bookAt(bookId);
      if (!book) return 'missing';
      const [studio, store] = [await studioFor(book, id), storeOf(bookId, id)];
      const read = (data: object): DataRule => studio.workshop.compile({ ...data, id }).data as DataRule;
      const untouched = read(emptyRule(studio.dialect, studio.language));
      const example = studio.examples.find((each) => each.id === remix);
      if (example && !store.read()?.clauses.length) store.write(read(example));
      return { studio, source: { store, untouched, opened: store.read() ?? untouched } };
    }, [bookId, id, remix]),
  );
  if (error) return <Failure error={error} />;
  if (!value) return <Loading />;
  if (value === 'missing') return <MissingBook />;
  return (
    <StudioContext value={value.studio}>
      <Builder key={`${id}?${remix}`} {...value.source} />
    </StudioContext>
  );
}
