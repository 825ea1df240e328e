import '@fontsource/ibm-plex-mono/500.css';
import { useRef, type ReactElement } from 'react';
import { cardVisibility, hackClock, type HackMove, type HackView } from '../../puzzles/index.ts';
import { t } from '../app/language.ts';
import { useScreen } from '../ui/index.ts';
import { Briefing } from './briefing.tsx';
import { Clock, useSecondsLeft } from './clock.tsx';
import { DeductionScreen } from './deduction-screen.tsx';
import { useSoundtrack } from './soundtrack.ts';
import styles from './terminal.module.css';
import { Verdict } from './verdict.tsx';
import { WordSearchScreen } from './word-search-screen.tsx';

export interface TerminalProps {
  view: HackView;
  /** When the host's clock runs out, in epoch milliseconds on this device. */
  deadline?: number | undefined;
  /** Left out for those who only watch. */
  onMove?: ((move: HackMove) => void) | undefined;
  title?: string;
  /** Offered once the hack is over. */
  onClose?: (() => void) | undefined;
  closeLabel?: string;
}

/** Draws a hack and reports the player's moves. It judges nothing: even time is up only when the host says so. */
export function Terminal(props: TerminalProps): ReactElement {
  const { view, deadline, title = t('Deep-hack'), onClose, closeLabel = t('Continue') } = props;
  const limit = hackClock(view);
  const left = useSecondsLeft(deadline, limit);
  useSoundtrack(view, deadline, limit);
  const area = useRef<HTMLElement>(null);
  useScreen(`${view.phase} ${view.guesses.length}`, area);

  const onMove = left === 0 ? undefined : props.onMove;
  const visibility = left === undefined ? 1 : cardVisibility(view.settings, left);
  const screen = (): ReactElement => {
    if (view.outcome) return <Verdict view={view} outcome={view.outcome} onClose={onClose} closeLabel={closeLabel} />;
    if (view.phase === 'ready') return <Briefing settings={view.settings} onMove={onMove} />;
    if (view.settings.puzzle === 'deduction') return <DeductionScreen view={view} onMove={onMove} />;
    return <WordSearchScreen view={view} visibility={visibility} onMove={onMove} />;
  };

  return (
    <section ref={area} className={styles.terminal} aria-label={t('Terminal')} data-outcome={view.outcome}>
      <div className={styles.sonar} aria-hidden />
      <header className={styles.header}>
        <h2>{title}</h2>
        {!props.onMove && !view.outcome && <span className={styles.tag}>{t('Watching')}</span>}
        {view.settings.timing === 'untimed' && <span className={styles.tag}>{t('Untimed')}</span>}
        {left !== undefined && limit !== undefined && <Clock left={left} limit={limit} />}
      </header>
      {screen()}
    </section>
  );
}
