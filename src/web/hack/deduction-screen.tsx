import { useEffect, useId, useRef, useState, type CSSProperties, type ReactElement } from 'react';
import { ATTEMPTS, type HackMove, type Guess, type HackView } from '../../puzzles/index.ts';
import { t } from '../app/language.ts';
import { Form } from '../ui/index.ts';
import styles from './terminal.module.css';

interface DeductionProps {
  view: HackView;
  onMove: ((move: HackMove) => void) | undefined;
}

export function DeductionScreen({ view, onMove }: DeductionProps): ReactElement {
  const group = useId();
  const form = useRef<HTMLFormElement>(null);
  const [picked, setPicked] = useState<string>();
  const tried = view.guesses.map(({ word }) => word);
  const word = picked !== undefined && !tried.includes(picked) ? picked : undefined;
  const playing = onMove !== undefined;

  // A tried word is disabled, which would otherwise drop the keyboard's focus.
  useEffect(() => {
    if (playing) form.current?.querySelector<HTMLElement>('input:enabled')?.focus();
  }, [playing, tried.length]);

  const run = (text: string, index: number): ReactElement => {
    const characters = [...text].map((character, at) => <span key={at}>{character}</span>);
    return view.words.includes(text) ? (
      <label key={index} className={styles.word}>
        <input
          type="radio"
          name={group}
          aria-label={text}
          checked={text === word}
          disabled={!playing || tried.includes(text)}
          data-tried={tried.includes(text) || undefined}
          onChange={() => setPicked(text)}
        />
        {characters}
      </label>
    ) : (
      <span key={index} className={styles.static} aria-hidden>
        {characters}
      </span>
    );
  };

  return (
    <Form ref={form} className={styles.screen} onSubmit={() => word && onMove?.({ type: 'guess', word })}>
      <Clues view={view} />
      <div className={styles.dump} role="radiogroup" aria-label={t('Possible passwords')}>
        {view.grid.map((row, index) => (
          <div key={index} style={{ '--row': index } as CSSProperties}>
            {row.split(/([A-Z]+)/).map(run)}
          </div>
        ))}
      </div>
      {playing && (
        <div className={styles.controls}>
          <button type="button" onClick={() => onMove({ type: 'give-up' })}>
            {t('Give up')}
          </button>
          <button className={styles.primary} disabled={!word}>
            {word ? t('Try {word}', { word }) : t('Pick a word')}
          </button>
        </div>
      )}
    </Form>
  );
}

/** One slot for each attempt. */
export function Clues({ view }: { view: HackView }): ReactElement {
  const clue = ({ likeness: count }: Guess): string =>
    view.settings.likeness === 'shared'
      ? t('{count, plural, other {# shared}}', { count })
      : t('{count, plural, other {# in place}}', { count });
  return (
    <ol className={styles.clues} aria-label={t('Attempts')} aria-live="polite">
      {Array.from({ length: ATTEMPTS }, (_, attempt) => {
        const guess = view.guesses[attempt];
        return guess ? (
          <li key={attempt} data-spent>
            <strong>{guess.word}</strong> {clue(guess)}
          </li>
        ) : (
          <li key={attempt}>{t('Attempt {attempt}', { attempt: attempt + 1 })}</li>
        );
      })}
    </ol>
  );
}
