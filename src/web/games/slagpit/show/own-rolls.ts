import type { Seat, Viewer } from '../../../../kernel/index.ts';
import type { BoutEvent } from '../types.ts';

/**
 * The rolls that a viewer makes in their own turn: those in their name, and the damage of their shots. Waiting for one
 * in another's turn would hold everyone up. `actor` is whose turn it is as the cues begin.
 */
export function ownRolls(cues: readonly BoutEvent[], viewer: Viewer, actor: Seat): BoutEvent[] {
  let shooter: Seat | null = null;
  return cues.filter(({ type, data }) => {
    if (type === 'turn-began') [actor, shooter] = [data.seat, null];
    if (type === 'fired') shooter = data.seat;
    return type === 'roll' && data.faces.length > 0 && actor === viewer && (data.seat ?? shooter) === viewer;
  });
}
