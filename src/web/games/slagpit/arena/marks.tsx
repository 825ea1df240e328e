import type { ReactElement } from 'react';
import { CELL } from '../../../../art/slagpit/index.ts';
import { squareName, xOf, yOf, type Square } from '../../../../games/slagpit/arena/index.ts';
import type { Seat } from '../../../../kernel/index.ts';
import { areAllies, fighterAt, isAttack } from '../offers.ts';
import type { BoutOffer, BoutPreview, BoutView } from '../types.ts';
import styles from './arena.module.css';
import { isBare } from './heap.ts';

interface MarksProps {
  readonly world: BoutView;
  readonly seat: Seat;
  readonly marks: ReadonlyMap<Square, readonly BoutOffer[]>;
  readonly onTap: (square: Square) => void;
}

type MarkKind = 'go' | 'risk' | 'target' | 'aim' | 'place';

export function markOf(world: BoutView, seat: Seat, preview: BoutPreview): MarkKind {
  const occupant = fighterAt(world, preview.at);
  if (occupant !== undefined && !areAllies(world, occupant, seat)) return 'target';
  if (isAttack(preview)) return 'aim';
  if (preview.risks?.length) return 'risk';
  return preview.path || preview.points || preview.card ? 'go' : 'place';
}

/** A button on each square that has an offer. The arena's own keys reach them, so Tab passes them by. */
export function Marks({ world, seat, marks, onTap }: MarksProps): ReactElement {
  const { arena, loot } = world;
  const printed = new Set(loot.map(({ square }) => square));
  return (
    <>
      {[...marks].map(
        ([square, [offer]]) =>
          offer && (
            <button
              key={square}
              type="button"
              tabIndex={-1}
              className={styles.mark}
              style={{ left: xOf(arena, square) * CELL, top: yOf(arena, square) * CELL }}
              data-mark={markOf(world, seat, offer.preview)}
              data-printed={printed.has(square) || !isBare(arena, square)}
              aria-label={`${squareName(arena, square)}: ${offer.preview.label}`}
              onClick={(event) => {
                event.stopPropagation();
                event.currentTarget.closest<HTMLElement>('[role=application]')?.focus({ preventScroll: true });
                onTap(square);
              }}
            />
          ),
      )}
    </>
  );
}
