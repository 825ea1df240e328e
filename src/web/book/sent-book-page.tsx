// A book from a link or a file, to be read before it is kept.
import { useCallback, type ReactElement } from 'react';
import { BOOK_LIMITS, bookFromCode, type Book } from '../../companion/book/book.ts';
import { withEvenings } from '../../companion/book/record.ts';
import { equal } from '../../kernel/index.ts';
import { t } from '../app/language.ts';
import { navigate, useQuery } from '../app/location.ts';
import { randomWord } from '../match/random-word.ts';
import { StartBar } from '../setup/start-bar.tsx';
import { Button, Failure, Loading, Notice, useLoaded } from '../ui/index.ts';
import { attempt } from '../workshop/shelf/attempt.ts';
import { BookFrame } from './book-frame.tsx';
import { keepBook, useBooks } from './books.ts';
import { bookRoute } from './routes.ts';
import { BookText } from './rule-list.tsx';

export function SentBookPage(): ReactElement {
  const code = useQuery().get('code') ?? '';
  const { value, error } = useLoaded(useCallback(() => Promise.resolve(code).then(bookFromCode), [code]));
  if (error) return <Failure error={error} />;
  return value ? <SentBook book={value} replace /> : <Loading />;
}

/** With `replace`, Back from the kept book does not lead here again. */
export function SentBook({ book, replace = false }: { book: Book; replace?: boolean }): ReactElement {
  const own = useBooks().books.find(({ id }) => id === book.id);
  const differs = own !== undefined && !equal({ ...own, evenings: [] }, { ...book, evenings: [] });
  const keep = (kept: Book): void => {
    if (attempt(() => keepBook(kept))) navigate(bookRoute(kept.id), { replace });
  };
  return (
    <BookFrame book={book}>
      {differs && (
        <Notice>
          {t('This device has another version of this book. Replacing it keeps your record of evenings.')}
        </Notice>
      )}
      <BookText book={book} />
      <StartBar>
        {differs && (
          <Button onClick={() => keep({ ...book, id: randomWord(), title: copyTitle(book, own) })}>
            {t('Keep both')}
          </Button>
        )}
        <Button
          variant="primary"
          icon="book"
          onClick={() => keep(own ? withEvenings(book, own, BOOK_LIMITS.evenings) : book)}
        >
          {differs ? t('Replace mine') : t('Keep this book')}
        </Button>
      </StartBar>
    </BookFrame>
  );
}

const copyTitle = ({ title }: Book, own: Book): string => (title === own.title ? `${title.slice(0, 76)} (2)` : title);
