import { markOf } from '../arena/marks.tsx';
import { isOnBoard } from '../offers.ts';
import type { PitDecision, PitView } from '../types.ts';
import type { Controls } from '../use-controls.ts';

/** What a newcomer might do next, going only by what is on offer. */
export function hintFor(world: PitView, { kind, seat, offers }: PitDecision, { marks }: Controls): string {
  if (kind !== 'turn') return offers.some(isOnBoard) ? 'Tap a lit square, then tap it again.' : '';
  const offered = (type: string) => offers.some(({ choice }) => choice.type === type);
  const marked = new Set([...marks.values()].flat().map(({ preview }) => markOf(world, seat, preview)));
  if (offered('open-crate')) return 'You are on a crate. Open it for a card.';
  if (marked.has('target')) return 'Tap a ringed fighter to see your chances, and again to attack.';
  if (offered('take')) return 'There is something at your feet to take.';
  if (marked.has('go') || marked.has('risk'))
    return 'Tap a lit square to see the way, and again to go. Crates hold better weapons.';
  return offered('end-turn') ? 'Play a card, or end your turn.' : '';
}
