import { useId, type ReactElement } from 'react';
import type { HackOutcome, HackView } from '../../puzzles/index.ts';
import { t } from '../app/language.ts';
import { Box } from './box.tsx';
import { Clues } from './deduction-screen.tsx';
import styles from './terminal.module.css';

interface VerdictProps {
  view: HackView;
  outcome: HackOutcome;
  onClose: (() => void) | undefined;
  closeLabel: string;
}

/** The grant or refusal screen, with the solution lit up on the card. */
export function Verdict({ view, outcome, onClose, closeLabel }: VerdictProps): ReactElement {
  const id = useId();
  const { solution } = view;
  const deduction = view.settings.puzzle === 'deduction';
  const cause: Record<HackOutcome, string> = {
    success: '',
    wrong: deduction ? t('No attempts are left.') : t('Wrong answer.'),
    'time-up': t('Time is up.'),
    'gave-up': t('The link was dropped.'),
  };
  return (
    <div className={styles.screen}>
      <div className={styles.verdict} role="alert">
        <h3>{outcome === 'success' ? t('Access granted') : t('Access refused')}</h3>
        <p>
          {cause[outcome] && `${cause[outcome]} `}
          {solution &&
            (deduction
              ? t('The password was {word}.', { word: solution.word })
              : t('{word} began at row {row}, column {column}.', {
                  word: solution.word,
                  row: solution.row,
                  column: solution.column,
                }))}
        </p>
      </div>
      {view.guesses.length > 0 && <Clues view={view} />}
      {solution && (
        <div className={styles.spent}>
          <Box id={id} grid={view.grid} cursor={view.answer} lit={solution} />
        </div>
      )}
      {onClose && (
        <div className={styles.controls}>
          <button type="button" className={styles.primary} autoFocus onClick={onClose}>
            {closeLabel}
          </button>
        </div>
      )}
    </div>
  );
}
