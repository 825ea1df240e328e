import { useState, type ReactElement } from 'react';
import type { Book } from '../../companion/book/book.ts';
import { chosenOfBook } from '../../print/book-rules.ts';
import { PAPER_NAMES, PAPERS } from '../../print/request.ts';
import { t } from '../app/language.ts';
import { makePdf, usualPaper } from '../print/make-pdf.ts';
import { Button, Choices, Dialog, download, messageOf, Notice, Switch } from '../ui/index.ts';
import { stemOf } from '../workshop/shelf/share-dialog.tsx';

type Progress = 'making' | { readonly tone: 'info' | 'error'; readonly text: string };

export function PrintDialog({ book, onClose }: { book: Book; onClose: () => void }): ReactElement {
  const [paper, setPaper] = useState(usualPaper);
  const [lowInk, setLowInk] = useState(false);
  const [progress, setProgress] = useState<Progress>();

  async function make(): Promise<void> {
    setProgress('making');
    try {
      const request = { kit: 'rulebook', book, paper, lowInk, backOffset: { x: 0, y: 0 } } as const;
      const { pdf, pages, warnings } = await makePdf({ ...request, rules: chosenOfBook(book) });
      const file = `${stemOf(book.title) ?? 'rulebook'}.pdf`;
      download(file, pdf, 'application/pdf');
      const made = t('{file} has {pages, plural, one {# page} other {# pages}}.', { file, pages });
      setProgress({ tone: warnings.length > 0 ? 'error' : 'info', text: [made, ...warnings].join(' ') });
    } catch (error) {
      setProgress({ tone: 'error', text: messageOf(error) });
    }
  }

  return (
    <Dialog
      title={t('Print this book')}
      onClose={onClose}
      actions={
        <Button variant="primary" icon="printer" disabled={progress === 'making'} onClick={() => void make()}>
          {progress === 'making' ? t('Making the PDF…') : t('Make the PDF')}
        </Button>
      }
    >
      <Choices
        label={t('Paper')}
        items={PAPER_NAMES.map((value) => ({ value, label: PAPERS[value].title }))}
        value={paper}
        onChange={setPaper}
      />
      <Switch label={t('Low ink')} value={lowInk} onChange={setLowInk} />
      {typeof progress === 'object' && <Notice tone={progress.tone}>{progress.text}</Notice>}
    </Dialog>
  );
}
