import { useEffect, useRef, useState, type ReactElement } from 'react';
import { slotAt, topSlots } from '../../../workshop/editing/index.ts';
import { namesIn, pathName, textOf, Wording, type DataRule, type Path } from '../../../workshop/index.ts';
import { language, t } from '../../app/language.ts';
import { Button, ButtonLink, Header, IconButton, isOccupied, Notice, Row, usePageIdentity } from '../../ui/index.ts';
import { playRoute, setOfRule, ShareRule } from '../shelf/index.ts';
import { trialRoute } from '../trial/route.ts';
import styles from './builder.module.css';
import { Details, TitleField } from './details.tsx';
import { Clause } from './sentence.tsx';
import { Sheet } from './sheet.tsx';
import { Start } from './start.tsx';
import { useStudio, type Studio } from './studio.ts';
import { useDraft, type DraftSource } from './use-draft.ts';
import { EditingContext, useEditing, useEditingOf } from './use-editing.ts';

export function Builder(source: DraftSource): ReactElement {
  const studio = useStudio();
  const { definition, dialect, book } = studio;
  const draft = useDraft(source);
  const editing = useEditingOf(draft);
  const { rule } = draft;
  const { question, ended } = editing;
  usePageIdentity(rule.title, definition.id);

  const travel = (step: (() => void) | undefined) => (): void => {
    editing.forget();
    step?.();
  };
  const [undo, redo] = [travel(draft.undo), travel(draft.redo)];
  useEffect(() => {
    const onKey = ({ key, ctrlKey, metaKey, shiftKey }: KeyboardEvent): void => {
      if (!(ctrlKey || metaKey) || isOccupied()) return;
      if (key.toLowerCase() === 'z') (shiftKey ? redo : undo)();
      else if (key === 'y') redo();
    };
    addEventListener('keydown', onKey);
    return () => removeEventListener('keydown', onKey);
  });

  const main = useRef<HTMLElement>(null);
  useEffect(() => {
    // The link that led here is gone, or an undo has taken away the blank that had the focus.
    if (!question && document.activeElement === document.body) main.current?.focus({ preventScroll: true });
  }, [question, rule]);

  const isEmpty = rule.clauses.length === 0 && !rule.options;
  return (
    <EditingContext value={editing}>
      <Header>
        <ButtonLink variant="quiet" icon="back" to={book?.route ?? '/workshop'} className={styles.back}>
          {book ? t('Rulebook') : t('Workshop')}
        </ButtonLink>
        <IconButton icon="undo" label={t('Undo')} aria-disabled={!draft.undo} onClick={undo} />
        <IconButton icon="redo" label={t('Redo')} aria-disabled={!draft.redo} onClick={redo} />
      </Header>
      <main ref={main} className={styles.page} tabIndex={-1}>
        {draft.unsaved && <Notice tone="error">{draft.unsaved}</Notice>}
        {isEmpty && book && rule.title !== source.untouched.title && <TitleField draft={draft} />}
        {isEmpty ? (
          <Start slot={slotAt(dialect, rule, ['clauses', 0])} autoFocus={!draft.redo} />
        ) : (
          <>
            <h1 className="unseen">{t('A house rule for {game}', { game: definition.title })}</h1>
            <TitleField draft={draft} />
            <Clauses rule={rule} />
            <Details draft={draft} />
          </>
        )}
        <p className="unseen" role="status">
          {!question && (ended || draft.undo || draft.redo) && readingOf(studio, rule, ended)}
        </p>
      </main>
      {!isEmpty && <Dock rule={rule} shelfKey={source.store.key} />}
      {question && <Sheet key={pathName(question.path) + String(question.isGuess)} question={question} />}
    </EditingContext>
  );
}

/** What a screen reader is told after an edit: the clause that it was in, or else the whole rule. */
function readingOf({ dialect }: Studio, rule: DataRule, [list, index]: Path = []): string {
  const term = list === 'clauses' || list === 'options' ? rule[list]?.[index as number] : undefined;
  return language.word(term ? new Wording(dialect, namesIn(dialect, rule)).term(term) : textOf(dialect, rule));
}

function Clauses({ rule }: { rule: DataRule }): ReactElement {
  const { dialect } = useStudio();
  const { ask } = useEditing();
  const [clauses, options] = [topSlots(dialect, rule, 'clauses'), topSlots(dialect, rule, 'options')];
  const adder = (path: Path) => ({ 'data-path': pathName(path), onClick: () => ask(path) });
  return (
    <>
      <ol className={styles.clauses} aria-label={t('Sentences')}>
        {[...clauses, ...options].map((slot) => (
          <Clause key={pathName(slot.path)} slot={slot} />
        ))}
      </ol>
      <Row className={styles.adders}>
        <Button icon="plus" {...adder(['clauses', clauses.length])}>
          {t('Add a sentence')}
        </Button>
        <Button icon="sliders" {...adder(['options', options.length])}>
          {t('Add an option')}
        </Button>
      </Row>
    </>
  );
}

function Dock({ rule, shelfKey }: { rule: DataRule; shelfKey: string }): ReactElement {
  const { notes, question, forget } = useEditing();
  const { book } = useStudio();
  const [isSharing, setSharing] = useState(false);
  const said = question ? [] : [...new Set(notes.map(({ text }) => language.word(text)))];
  const back = `/workshop/${rule.game}/rule/${shelfKey}${location.hash.replace(/^[^?]*/, '')}`;
  return (
    <footer className={styles.dock}>
      <div className={styles.notes}>
        <div role="status" tabIndex={said.length > 0 ? 0 : undefined}>
          {said.map((note) => (
            <p key={note}>{note}</p>
          ))}
        </div>
        {said.length > 0 && <IconButton icon="close" size="small" label={t('Dismiss')} onClick={forget} />}
      </div>
      <div className={styles.ways}>
        {book ? (
          <ButtonLink icon="check" variant="primary" to={book.route}>
            {t('Done')}
          </ButtonLink>
        ) : (
          <>
            <ButtonLink icon="flask" to={trialRoute(rule.game, rule, { back })}>
              {t('Try it')}
            </ButtonLink>
            <ButtonLink icon="play" variant="primary" to={playRoute(setOfRule(rule))}>
              {t('Play')}
            </ButtonLink>
            <Button icon="link" onClick={() => setSharing(true)}>
              {t('Share')}
            </Button>
          </>
        )}
      </div>
      {isSharing && <ShareRule rule={rule} onClose={() => setSharing(false)} />}
    </footer>
  );
}
