import type { ReactElement } from 'react';
import type { Problem, Review } from '../../games/slagpit/arena/index.ts';
import { inWords, t } from '../app/language.ts';
import { Icon } from '../ui/index.ts';
import { BOARD_ID } from './board.tsx';
import styles from './editor.module.css';
import { useEditor } from './store.ts';

const MOST_LISTED = 12;

/** What is wrong with the arena. Each line leads to its square. */
export function Checks({ review: { problems, warnings } }: { review: Review }): ReactElement {
  const all = [...problems, ...warnings];
  return (
    <section className={styles.checks} aria-label={t('Checks')}>
      <p role="status" data-tone={problems.length > 0 ? 'bad' : 'good'}>
        <Icon name={problems.length > 0 ? 'close' : 'check'} />
        {problems.length > 0 ? t('Not playable yet') : t('Ready to play')}
      </p>
      <ul>
        {all.slice(0, MOST_LISTED).map((problem) => (
          <Line key={problem.message} problem={problem} isFatal={problems.includes(problem)} />
        ))}
        {all.length > MOST_LISTED && (
          <li>{t('And {count, plural, other {# more}}.', { count: all.length - MOST_LISTED })}</li>
        )}
      </ul>
    </section>
  );
}

function Line({ problem: { text, squares }, isFatal }: { problem: Problem; isFatal: boolean }): ReactElement {
  const [square] = squares;
  const message = inWords(text);
  const goTo = (cursor: number) => {
    useEditor.setState({ cursor, shown: { square: cursor } });
    document.getElementById(BOARD_ID)?.focus();
  };
  return (
    <li data-tone={isFatal ? 'bad' : 'warn'}>
      <Icon name={isFatal ? 'close' : 'warning'} size={18} />
      {square === undefined ? (
        message
      ) : (
        <button type="button" onClick={() => goTo(square)}>
          {message}
        </button>
      )}
    </li>
  );
}
