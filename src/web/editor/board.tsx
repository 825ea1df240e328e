import { memo, useEffect, useMemo, useRef, type ReactElement } from 'react';
import { useShallow } from 'zustand/react/shallow';
import { ArenaArt, arenaViewBox, CELL } from '../../art/slagpit/index.ts';
import type { Review } from '../../games/slagpit/arena/index.ts';
import { t } from '../app/language.ts';
import { IconButton } from '../ui/index.ts';
import { Cursor, FaultMarks, OverlayMarks } from './board-marks.tsx';
import { describeSquare } from './describe.ts';
import styles from './editor.module.css';
import { onBoardKey, ZOOM_STEP } from './keys.ts';
import { endStroke, outcomeOf, useEditor } from './store.ts';
import { usePointer } from './use-pointer.ts';
import { useZoom } from './use-zoom.ts';

const StillArena = memo(ArenaArt);

export const BOARD_ID = 'editor-board';

export function Board({ review }: { review: Review }): ReactElement {
  const gesture = useEditor(
    useShallow(({ arena, brush, symmetry, stroke, selection }) => ({ arena, brush, symmetry, stroke, selection })),
  );
  const { arena, selection } = useMemo(() => outcomeOf(gesture), [gesture]);
  const svg = useRef<SVGSVGElement>(null);
  const world = useRef<SVGGElement>(null);
  const zoom = useZoom(svg, world, arena);
  const pointer = usePointer(world);
  const shown = useEditor((editor) => editor.shown);
  useEffect(() => shown && zoom.show(shown.square), [shown, zoom]);

  return (
    <section className={styles.board}>
      <svg
        ref={svg}
        id={BOARD_ID}
        role="application"
        aria-label={t('Arena. Arrows move the cursor, Enter draws, and Shift with an arrow drags.')}
        tabIndex={0}
        viewBox={arenaViewBox(arena)}
        data-tool={gesture.brush.tool}
        onKeyDown={(event) => onBoardKey(event, zoom)}
        onKeyUp={({ key }) => key === 'Shift' && endStroke()}
        onBlur={endStroke}
        {...pointer}
      >
        <g ref={world} aria-hidden pointerEvents="none">
          <StillArena arena={arena} coordinates />
          <OverlayMarks arena={arena} />
          <FaultMarks arena={arena} review={review} />
          {selection && (
            <rect
              className={styles.selection}
              x={selection.x * CELL}
              y={selection.y * CELL}
              width={selection.width * CELL}
              height={selection.height * CELL}
            />
          )}
          <Cursor size={arena} />
        </g>
      </svg>
      <div className={styles.status}>
        <Readout />
        <IconButton icon="minus" label={t('Zoom out')} onClick={() => zoom.by(1 / ZOOM_STEP)} />
        <IconButton icon="plus" label={t('Zoom in')} onClick={() => zoom.by(ZOOM_STEP)} />
      </div>
    </section>
  );
}

function Readout(): ReactElement {
  const text = useEditor(({ arena, cursor }) => describeSquare(arena, cursor));
  return <output aria-label={t('At the cursor')}>{text}</output>;
}
