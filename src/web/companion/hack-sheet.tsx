import type { ReactElement, ReactNode } from 'react';
import { valuesOf, type Move } from '../../companion/table/hack-moves.ts';
import type { Tap } from '../../companion/index.ts';
import { puzzleMove, settlePuzzle } from '../../companion/table/puzzles.ts';
import { deadlineOf } from '../../kernel/index.ts';
import type { HackView } from '../../puzzles/index.ts';
import { t } from '../app/language.ts';
import { Terminal } from '../hack/terminal.tsx';
import { Button, FullScreen, report } from '../ui/index.ts';
import { useTable } from './context.ts';
import styles from './hack-sheet.module.css';

interface HackSheetProps {
  title: string;
  hack: HackView;
  play: (move: Partial<Move>) => Tap;
  settle: (verdict: { success: boolean }) => Tap;
  children?: ReactNode;
}

/** Fills the screen of whoever is hacking. Everyone else carries on. */
export function HackSheet({ title, hack, play, settle, children }: HackSheetProps): ReactElement {
  const { snapshot, send } = useTable();
  const [decision] = snapshot.view.decisions;
  const tap = (each: Tap): void => void send(each).catch(report);
  const success = hack.outcome === 'success';
  const ready = hack.phase === 'ready';
  const leave = (): void => tap(settle({ success: false }));

  return (
    <FullScreen title={t('Deep-hack')} onClose={ready ? leave : undefined}>
      <div className={styles.column}>
        {ready && (
          <Button variant="quiet" icon="back" className={styles.back} onClick={leave}>
            {t('Back to the table')}
          </Button>
        )}
        <Terminal
          title={title}
          view={hack}
          deadline={decision && deadlineOf(snapshot.deadlines, decision)}
          onMove={(move) => tap(play(valuesOf(move)))}
          onClose={() => tap(settle({ success }))}
          closeLabel={t('Accept')}
        />
        {snapshot.trouble && <p role="status">{snapshot.trouble}</p>}
        {children}
        {hack.outcome && (
          <Button onClick={() => tap(settle({ success: !success }))}>
            {success ? t('Overrule: it failed') : t('Overrule: it succeeded')}
          </Button>
        )}
      </div>
    </FullScreen>
  );
}

/** The puzzle that one of the group's own rules has set for this player. */
export function PuzzleSheet(): ReactNode {
  const { puzzle } = useTable().snapshot.view.world;
  return puzzle && <HackSheet {...puzzle} play={puzzleMove} settle={settlePuzzle} />;
}
