import { msg, type Message } from '../../../../kernel/index.ts';
import { inWords, t } from '../../../app/language.ts';
import { markOf } from '../arena/marks.tsx';
import { isOnBoard } from '../offers.ts';
import { isRace, isTruce, leadsAtTarget, winsByEndingTurn } from '../standing.ts';
import type { SlagpitView, BoutDecision } from '../types.ts';
import type { Controls } from '../use-controls.ts';

const GOALS: Readonly<Record<string, Message>> = {
  domination: msg('Take the starred control points.'),
  'capture-the-flag': msg('Bring their flag to your base.'),
};

export const goalOf = ({ mode, world }: SlagpitView): string =>
  `${inWords(GOALS[mode] ?? msg('Frag your opponents.'))} ${isRace(world) ? t('The first to {target} wins.', { target: world.target }) : t('The house rules say who wins.')}`;

function aimOf({ mode, world }: SlagpitView, seat: number): string {
  if (world.flags.some(({ carrier }) => carrier === seat)) return t('Get the flag to your base!');
  if (isTruce(world)) return t('Nobody may fire in this round, so head for a crate.');
  return inWords(GOALS[mode] ?? (world.fighters[seat]?.weapons.length === 1 ? msg('Crates hold better weapons.') : ''));
}

/** What a newcomer might do next, going only by what is on offer. */
export function hintFor(view: SlagpitView, { kind, seat, offers }: BoutDecision, { marks }: Controls): string {
  if (kind !== 'turn') return offers.some(isOnBoard) ? t('Tap a lit square, then tap it again.') : '';
  if (winsByEndingTurn(view.world, seat)) return t('You have reached the target. End your turn in the lead to win.');
  if (leadsAtTarget(view.world, seat)) return t('You have reached the target. Keep the lead until the round ends.');
  const offered = (type: string) => offers.some(({ choice }) => choice.type === type);
  const marked = new Set([...marks.values()].flat().map(({ preview }) => markOf(view.world, seat, preview)));
  if (offered('open-crate')) return t('You are on a crate. Open it for a card.');
  if (marked.has('target')) return t('Tap a ringed fighter to see your chances, and again to attack.');
  if (offered('take')) return t('There is something at your feet to take.');
  if (marked.has('go') || marked.has('risk'))
    return `${t('Tap a dotted square to see the way, and again to go.')} ${aimOf(view, seat)}`;
  return offered('end-turn') ? t('Play a card, or end your turn.') : '';
}
