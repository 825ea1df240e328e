import { useState, type ReactElement } from 'react';
import { BOOK_LIMITS, makeBook, type Book } from '../../companion/book/book.ts';
import { HEADING_LIMITS } from '../../companion/book/heading.ts';
import { t } from '../app/language.ts';
import { randomWord } from '../match/random-word.ts';
import { Button, Dialog, Notice, TextArea, TextField } from '../ui/index.ts';
import { attempt } from '../workshop/shelf/attempt.ts';
import { bookAt, keepBook } from './books.ts';

interface DetailsDialogProps {
  /** Without it, a new book is made. */
  book?: Book;
  onClose: (kept?: Book) => void;
}

/** Asks for what a book has besides its rules. */
export function DetailsDialog({ book, onClose }: DetailsDialogProps): ReactElement {
  const [id] = useState(book?.id ?? randomWord);
  const [game, setGame] = useState(book?.game ?? '');
  const [title, setTitle] = useState(book?.title ?? '');
  const [about, setAbout] = useState(book?.about ?? '');
  const [typed, setPhases] = useState(book?.phases.join(', ') ?? '');
  const [problem, setProblem] = useState<string>();

  const save = (): void => {
    const phases = typed.split(/[,;]/).flatMap((phase) => phase.trim() || []);
    const { phases: most, phase: length } = HEADING_LIMITS;
    if (!(game + title).trim()) return setProblem(t('Name the game.'));
    if (phases.length > most || phases.some((phase) => phase.length > length)) {
      return setProblem(
        t('A round can have up to {most} phases, each with a name of up to {length} characters.', { most, length }),
      );
    }
    attempt(() => {
      const kept = makeBook({ ...bookAt(id), id, game, title, about, phases });
      keepBook(kept);
      onClose(kept);
    });
  };
  return (
    <Dialog
      title={book ? t('About this book') : t('New rulebook')}
      onClose={() => onClose()}
      onSubmit={save}
      actions={
        <Button type="submit" variant="primary">
          {t('Save')}
        </Button>
      }
      unasked
    >
      {problem && <Notice tone="error">{problem}</Notice>}
      <TextField label={t('Game')} maxLength={HEADING_LIMITS.title} value={game} onChange={setGame} autoFocus={!book} />
      <TextField
        label={t('Title')}
        placeholder={game}
        maxLength={HEADING_LIMITS.title}
        value={title}
        onChange={setTitle}
      />
      <TextField label={t('Phases of a round, with commas between')} value={typed} onChange={setPhases} />
      <TextArea label={t('Introduction')} maxLength={BOOK_LIMITS.about} value={about} onChange={setAbout} />
    </Dialog>
  );
}
