import { markOf } from '../arena/marks.tsx';
import { isOnBoard } from '../offers.ts';
import { isRace, leadsAtTarget } from '../standing.ts';
import type { SlagpitView, BoutDecision } from '../types.ts';
import type { Controls } from '../use-controls.ts';

const GOALS: Readonly<Record<string, string>> = {
  domination: 'Take the starred control points.',
  'capture-the-flag': 'Bring their flag to your base.',
};

export const goalOf = ({ mode, world }: SlagpitView): string =>
  `${GOALS[mode] ?? 'Frag your opponents.'} ${isRace(world) ? `The first to ${world.target} wins.` : 'The house rules say who wins.'}`;

function aimOf({ mode, world }: SlagpitView, seat: number): string {
  if (world.flags.some(({ carrier }) => carrier === seat)) return 'Get the flag to your base!';
  return GOALS[mode] ?? (world.fighters[seat]?.weapons.length === 1 ? 'Crates hold better weapons.' : '');
}

/** What a newcomer might do next, going only by what is on offer. */
export function hintFor(view: SlagpitView, { kind, seat, offers }: BoutDecision, { marks }: Controls): string {
  if (kind !== 'turn') return offers.some(isOnBoard) ? 'Tap a lit square, then tap it again.' : '';
  if (leadsAtTarget(view.world, seat)) return 'You have reached the target. End your turn in the lead to win.';
  const offered = (type: string) => offers.some(({ choice }) => choice.type === type);
  const marked = new Set([...marks.values()].flat().map(({ preview }) => markOf(view.world, seat, preview)));
  if (offered('open-crate')) return 'You are on a crate. Open it for a card.';
  if (marked.has('target')) return 'Tap a ringed fighter to see your chances, and again to attack.';
  if (offered('take')) return 'There is something at your feet to take.';
  if (marked.has('go') || marked.has('risk'))
    return `Tap a dotted square to see the way, and again to go. ${aimOf(view, seat)}`;
  return offered('end-turn') ? 'Play a card, or end your turn.' : '';
}
