import { useMemo, useState, type ReactElement } from 'react';
import { bookCode, type Book } from '../../companion/book/book.ts';
import { exampleBooks } from '../../companion/book/examples/index.ts';
import { language, t } from '../app/language.ts';
import { navigate } from '../app/location.ts';
import { Button, ButtonLink, download, Notice, Page, Row, toast } from '../ui/index.ts';
import { attempt } from '../workshop/shelf/attempt.ts';
import styles from './book.module.css';
import { dropBook, useBooks, type UnreadableBook } from './books.ts';
import { DetailsDialog } from './details-dialog.tsx';
import { bookRoute, bookTableRoute, importRoute, sentBookRoute } from './routes.ts';

export function BooksPage(): ReactElement {
  const { books, unreadable } = useBooks();
  const [isNaming, setNaming] = useState(false);
  const examples = useMemo(() => exampleBooks(language), []);
  const named = (book?: Book): void => (book ? navigate(bookRoute(book.id)) : setNaming(false));
  return (
    <Page
      title={t('Rulebooks')}
      lead={t('Your house rules for any game on the shelf: to play with, send and print.')}
      width="narrow"
    >
      <Row className={styles.ways}>
        <Button variant="primary" icon="plus" onClick={() => setNaming(true)}>
          {t('New rulebook')}
        </Button>
        <ButtonLink icon="upload" to={importRoute()}>
          {t('Paste text or open a file')}
        </ButtonLink>
      </Row>
      {books.length + unreadable.length > 0 && (
        <>
          <h2>{t('Your rulebooks')}</h2>
          <ul className={styles.list} aria-label={t('Your rulebooks')}>
            {books.map((book) => (
              <Summary key={book.id} book={book} to={bookRoute(book.id)} isKept />
            ))}
            {unreadable.map((entry) => (
              <Unreadable key={entry.id} {...entry} />
            ))}
          </ul>
        </>
      )}
      <h2>{t('Examples')}</h2>
      <ul className={styles.list} aria-label={t('Examples')}>
        {examples.map((book) => (
          <Summary key={book.id} book={book} to={sentBookRoute(bookCode(book) ?? '')} />
        ))}
      </ul>
      {isNaming && <DetailsDialog onClose={named} />}
    </Page>
  );
}

function Summary({ book, to, isKept }: { book: Book; to: string; isKept?: boolean }): ReactElement {
  const count = t('{count, plural, one {# rule} other {# rules}}', { count: book.rules.length });
  return (
    <li aria-label={book.title}>
      <h3>{book.title}</h3>
      <small>{[book.game !== book.title && book.game, count].filter(Boolean).join(' · ')}</small>
      <Row>
        <ButtonLink icon="book" to={to}>
          {t('Read')}
        </ButtonLink>
        {isKept && book.rules.length > 0 && (
          <ButtonLink icon="play" to={bookTableRoute(book.id)}>
            {t('Start a table')}
          </ButtonLink>
        )}
      </Row>
    </li>
  );
}

function Unreadable({ id, problem, text }: UnreadableBook): ReactElement {
  const drop = (): void => {
    const undo = dropBook(id);
    toast(t('“{title}” is deleted.', { title: id }), { action: { label: t('Undo'), run: () => attempt(undo) } });
  };
  return (
    <li>
      <h3>{t('Kept, but unreadable')}</h3>
      <Notice tone="error">{problem}</Notice>
      <Row>
        <Button icon="download" onClick={() => download(`${id}.rulebook.json`, text)}>
          {t('Save as a file')}
        </Button>
        <Button variant="danger" icon="trash" onClick={() => attempt(drop)}>
          {t('Delete this book')}
        </Button>
      </Row>
    </li>
  );
}
