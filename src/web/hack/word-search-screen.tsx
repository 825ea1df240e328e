import { useEffect, useId, useRef, useState, type KeyboardEvent, type PointerEvent, type ReactElement } from 'react';
import { COLUMNS, ROWS, type Cell, type HackMove, type HackView } from '../../puzzles/index.ts';
import { rich, t } from '../app/language.ts';
import { Box } from './box.tsx';
import styles from './terminal.module.css';

interface WordSearchProps {
  view: HackView;
  /** From 1, the card in full, to 0. */
  visibility: number;
  onMove: ((move: HackMove) => void) | undefined;
}

const SWIPE_PIXELS = 80;
const CENTRE: Cell = { row: ROWS / 2, column: COLUMNS / 2 };
const STEPS: Record<string, Cell> = {
  ArrowUp: { row: -1, column: 0 },
  ArrowDown: { row: 1, column: 0 },
  ArrowLeft: { row: 0, column: -1 },
  ArrowRight: { row: 0, column: 1 },
};

const wrap = (value: number, count: number): number => ((value + count - 1) % count) + 1;

export function WordSearchScreen({ view, visibility, onMove }: WordSearchProps): ReactElement {
  const id = useId();
  const card = useRef<HTMLDivElement>(null);
  const swipeFrom = useRef<{ x: number; y: number }>(undefined);
  const [cursor, setCursor] = useState<Cell>();
  const playing = onMove !== undefined;
  const hidden = view.phase === 'answering';
  const mayHide = !hidden && view.settings.timing !== 'untimed';

  useEffect(() => {
    if (playing) card.current?.querySelector('table')?.focus();
  }, [playing, hidden]);

  const confirm = (): void => cursor && onMove?.({ type: 'answer', ...cursor });
  const hide = (): void => onMove?.({ type: 'hide' });

  function onKeyDown(event: KeyboardEvent): void {
    const step = STEPS[event.key];
    if (step) {
      const moved = cursor && {
        row: wrap(cursor.row + step.row, ROWS),
        column: wrap(cursor.column + step.column, COLUMNS),
      };
      setCursor(moved ?? CENTRE);
    } else if (event.key === 'Enter') confirm();
    else return;
    event.preventDefault();
  }

  function onPointerMove({ clientX, clientY, buttons }: PointerEvent): void {
    const from = swipeFrom.current;
    if (!from || buttons === 0 || clientY - from.y < Math.max(SWIPE_PIXELS, Math.abs(clientX - from.x))) return;
    swipeFrom.current = undefined;
    if (mayHide) hide();
  }

  const word = <strong data-testid="sought">{view.word}</strong>;
  const [find, recall] = view.word
    ? [rich('Find {word}', { word }), rich('Where was {word}?', { word })]
    : [t('Find the one real word'), t('Where was the one real word?')];
  return (
    <div className={styles.screen}>
      <p className={styles.prompt}>{hidden ? recall : find}</p>
      <div ref={card} className={styles.card} style={{ color: `rgb(var(--glow) / ${hidden ? 1 : visibility})` }}>
        <Box
          id={id}
          grid={visibility > 0 ? view.grid : []}
          cursor={cursor}
          tabIndex={0}
          onPick={playing ? setCursor : undefined}
          onKeyDown={playing ? onKeyDown : undefined}
          onPointerDown={({ clientX, clientY }) => (swipeFrom.current = { x: clientX, y: clientY })}
          onPointerMove={onPointerMove}
        />
      </div>
      {playing && (
        <div className={styles.controls}>
          <button type="button" onClick={() => onMove({ type: 'give-up' })}>
            {t('Give up')}
          </button>
          {mayHide && (
            <button type="button" onClick={hide}>
              {t('Hide card')}
            </button>
          )}
          <button type="button" className={styles.primary} disabled={!cursor} onClick={confirm}>
            {cursor
              ? t('Confirm row {row}, column {column}', { row: cursor.row, column: cursor.column })
              : t('Pick the first letter')}
          </button>
        </div>
      )}
    </div>
  );
}
