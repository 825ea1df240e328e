import { useMemo, useState, type ReactElement } from 'react';
import { useParams } from 'wouter';
import { bookCode, writeBook, type Book } from '../../companion/book/book.ts';
import type { DataRule } from '../../workshop/index.ts';
import { t } from '../app/language.ts';
import { navigate } from '../app/location.ts';
import { randomWord } from '../match/random-word.ts';
import { Button, ButtonLink, download, IconButton, Page, Row, spendInput, toast, when } from '../ui/index.ts';
import { attempt } from '../workshop/shelf/attempt.ts';
import { ShareDialog, stemOf } from '../workshop/shelf/share-dialog.tsx';
import { AllBooksLink, BookFrame } from './book-frame.tsx';
import styles from './book.module.css';
import { changeRules, dropBook, useBooks } from './books.ts';
import { DetailsDialog } from './details-dialog.tsx';
import { LongList } from './long-list.tsx';
import { PrintDialog } from './print-dialog.tsx';
import { BOOKS_ROUTE, bookRuleRoute, bookTableRoute, importRoute, sentBookRoute } from './routes.ts';
import { BookText } from './rule-list.tsx';

export function BookPage(): ReactElement {
  const { id } = useParams<{ id: string }>();
  const book = useBooks().books.find((each) => each.id === id);
  return book ? <OpenBook book={book} /> : <MissingBook />;
}

export function MissingBook(): ReactElement {
  return (
    <Page title={t('Rulebooks')} width="narrow" tools={<AllBooksLink />}>
      <p>{t('This device does not have that book. Ask whoever has it to send it.')}</p>
    </Page>
  );
}

const exportBook = (book: Book): void =>
  download(`${stemOf(book.title) ?? 'house-rules'}.rulebook.json`, writeBook(book));

function undoable(title: string, undo: () => void): void {
  toast(t('“{title}” is deleted.', { title }), { action: { label: t('Undo'), run: () => attempt(undo) } });
}

function OpenBook({ book }: { book: Book }): ReactElement {
  const [dialog, setDialog] = useState<'details' | 'send' | 'print'>();
  const close = (): void => setDialog(undefined);
  const hasRules = book.rules.length > 0;
  const drop = (): void => {
    undoable(book.title, dropBook(book.id));
    navigate(BOOKS_ROUTE, { replace: true });
  };
  const addRule = (): void => navigate(bookRuleRoute(book.id, `rule-${randomWord().toLowerCase()}`));

  return (
    <BookFrame book={book}>
      <Row className={styles.ways}>
        {hasRules && (
          <>
            <ButtonLink variant="primary" icon="play" to={bookTableRoute(book.id)}>
              {t('Start a table')}
            </ButtonLink>
            <Button icon="link" onClick={() => setDialog('send')}>
              {t('Share')}
            </Button>
            <Button icon="printer" onClick={() => setDialog('print')}>
              {t('Print')}
            </Button>
          </>
        )}
        <Button icon="pencil" onClick={() => setDialog('details')}>
          {t('About this book')}
        </Button>
      </Row>
      <BookText book={book} tools={(rule) => <RuleTools book={book} rule={rule} />} />
      <Row className={styles.ways}>
        <Button variant={hasRules ? 'plain' : 'primary'} icon="plus" onClickCapture={spendInput} onClick={addRule}>
          {t('Add a rule')}
        </Button>
        <ButtonLink icon="upload" to={importRoute(book.id)}>
          {t('Add rules from a text')}
        </ButtonLink>
      </Row>
      {book.evenings.length > 0 && <Evenings book={book} />}
      <Row className={styles.tools}>
        <Button size="small" icon="download" onClick={() => exportBook(book)}>
          {t('Save as a file')}
        </Button>
        <Button size="small" variant="danger" icon="trash" onClick={() => attempt(drop)}>
          {t('Delete this book')}
        </Button>
      </Row>
      {dialog === 'details' && <DetailsDialog book={book} onClose={close} />}
      {dialog === 'print' && <PrintDialog book={book} onClose={close} />}
      {dialog === 'send' && <SendDialog book={book} onClose={close} />}
    </BookFrame>
  );
}

function RuleTools({ book, rule }: { book: Book; rule: DataRule }): ReactElement {
  const { id, title } = rule;
  const index = book.rules.indexOf(rule);
  const without = (rules: readonly DataRule[]): DataRule[] => rules.filter((each) => each.id !== id);
  const putAt = (at: number): void => changeRules(book.id, (rules) => without(rules).toSpliced(at, 0, rule));
  const remove = (): void => {
    changeRules(book.id, without);
    undoable(title, () => putAt(index));
  };
  // Another rule's button is under the finger afterwards, so a double tap must count once.
  const once = (act: () => void) => ({ onClickCapture: spendInput, onClick: () => attempt(act) });
  return (
    <Row className={styles.tools}>
      <ButtonLink size="small" icon="pencil" to={bookRuleRoute(book.id, id)}>
        {t('Edit')}
      </ButtonLink>
      <IconButton
        icon="up"
        label={t('Move up: {words}', { words: title })}
        disabled={index === 0}
        {...once(() => putAt(index - 1))}
      />
      <IconButton
        icon="down"
        label={t('Move down: {words}', { words: title })}
        disabled={index === book.rules.length - 1}
        {...once(() => putAt(index + 1))}
      />
      <IconButton icon="trash" label={t('Remove: {words}', { words: title })} {...once(remove)} />
    </Row>
  );
}

function SendDialog({ book, onClose }: { book: Book; onClose: () => void }): ReactElement {
  const route = useMemo(() => {
    const code = bookCode(book);
    return code && sentBookRoute(code);
  }, [book]);
  return (
    <ShareDialog
      title={t('Share {title}', { title: book.title })}
      label={t('Link to these rules')}
      route={route}
      save={() => exportBook(book)}
      onClose={onClose}
    />
  );
}

function Evenings({ book }: { book: Book }): ReactElement {
  return (
    <>
      <h2>{t('Evenings')}</h2>
      <LongList label={t('Evenings')} items={book.evenings.toReversed()}>
        {({ id, at, players, winners }) => (
          <li key={id}>
            <b>{when(at)}</b>
            {winners.length > 0 && <p>{t('Won by {winners}.', { winners })}</p>}
            <small>{t('At the table: {players}.', { players })}</small>
          </li>
        )}
      </LongList>
    </>
  );
}
