import { useState, type ReactElement } from 'react';
import * as z from 'zod/mini';
import { makeBook, readBook, type Book } from '../../companion/book/book.ts';
import { BOOK_FILE_LIMITS, isBookFile } from '../../companion/book/format.ts';
import { bookOfSplit, readText, splitText, type Split } from '../../importers/rulebook/index.ts';
import { withFreeId } from '../../kernel/index.ts';
import { language, t } from '../app/language.ts';
import { navigate, useQuery } from '../app/location.ts';
import { useScreenState } from '../app/screen-state.ts';
import { randomWord } from '../match/random-word.ts';
import { StartBar } from '../setup/start-bar.tsx';
import { Button, FileButton, IconButton, messageOf, Notice, Page, readFile, TextArea, toast } from '../ui/index.ts';
import { AllBooksLink } from './book-frame.tsx';
import { bookAt, keepBook } from './books.ts';
import { bookRoute } from './routes.ts';
import { SentBook } from './sent-book-page.tsx';
import { SplitEditor } from './split-editor.tsx';

const splitSchema = z.optional(
  z.object({
    title: z.string(),
    about: z.string(),
    sections: z.array(z.object({ title: z.string(), body: z.string() })),
  }),
);

/** Rules that are added to a book have no title page of their own, so what would be on it is one more rule. */
function added(book: Book, { title, about, sections }: Split): ReturnType<typeof bookOfSplit> {
  const first = title || about ? [{ title: title || t('My rule'), body: about }] : [];
  const made = bookOfSplit({ title: '', about: '', sections: [...first, ...sections] }, book.title, language);
  const rules = [...book.rules];
  for (const rule of made.book.rules) rules.push(withFreeId(rule, rules));
  return { ...made, book: makeBook({ ...book, rules }) };
}

export function ImportPage(): ReactElement {
  const into = useQuery().get('into');
  const [text, setText] = useScreenState('pasted', z.string(), '');
  const [split, setSplit] = useScreenState<Split | undefined>('split', splitSchema, undefined);
  const [opened, setOpened] = useState<Book>();
  const [problem, setProblem] = useState<string>();
  const attempt = async (work: () => void | Promise<void>): Promise<void> => {
    try {
      await work();
      setProblem(undefined);
    } catch (error) {
      setProblem(messageOf(error));
    }
  };

  const read = (given: string | Uint8Array, name = ''): void => {
    if (isBookFile(given)) return setOpened(readBook(given));
    const found = splitText(readText(given, language));
    setSplit({ ...found, title: found.title || (into ? '' : name) });
    scrollTo(0, 0);
  };
  const open = async (file: File): Promise<void> =>
    read(await readFile(file, BOOK_FILE_LIMITS), file.name.replace(/\.\w+$/, ''));
  const finish = (corrected: Split): void => {
    const own = into === null ? undefined : bookAt(into);
    const made = own ? added(own, corrected) : bookOfSplit(corrected, t('House rules'), language);
    const book = own ? made.book : { ...made.book, id: randomWord() };
    keepBook(book);
    if (made.warnings.length > 0) toast(made.warnings.slice(0, 2).join(' '));
    navigate(bookRoute(book.id), { replace: true });
  };

  if (opened) return <SentBook book={opened} replace />;
  if (split) {
    return (
      <Page
        key="split"
        title={t('Check the split')}
        lead={t('Join what belongs together, and split what does not. No text is lost.')}
        width="narrow"
      >
        <SplitEditor split={split} onChange={setSplit} />
        <StartBar problem={problem}>
          <IconButton variant="plain" icon="back" label={t('Back to the text')} onClick={() => setSplit(undefined)} />
          <Button variant="primary" icon="check" onClick={() => void attempt(() => finish(split))}>
            {t('Keep these rules')}
          </Button>
        </StartBar>
      </Page>
    );
  }
  return (
    <Page
      title={t('Bring your rules')}
      lead={t('Headings and titles in capitals become rules, and a table of die results becomes a roll table.')}
      width="narrow"
      tools={<AllBooksLink />}
    >
      {problem && <Notice tone="error">{problem}</Notice>}
      <TextArea label={t('Paste your rules here')} rows={9} value={text} onChange={setText} />
      <StartBar>
        <FileButton icon="upload" onFile={(file) => void attempt(() => open(file))}>
          {t('Open a file')}
        </FileButton>
        <Button variant="primary" icon="next" disabled={!text.trim()} onClick={() => void attempt(() => read(text))}>
          {t('Split into rules')}
        </Button>
      </StartBar>
    </Page>
  );
}
