import type { CrewView } from '../../../../games/brinelock/types.ts';
import type { LogEntry } from '../../../../kernel/index.ts';
import { t } from '../../../app/language.ts';
import { linesOf } from '../../../play/log.tsx';
import { nameOf } from '../../words.ts';
import { isSpent } from '../offers.ts';
import type { DiveDecision, DiveOffer, SeatView } from '../types.ts';

/** As many lines as the smallest phone shows. */
const MOST_NEWS = 3;

export function promptOf(view: SeatView): string {
  if (view.outcome) return t('The dive is over.');
  const seat = view.waiting[0]?.seat ?? view.world.active;
  return (
    view.decisions[0]?.prompt ??
    (seat === null ? t('The tide comes.') : t('{name} is to play.', { name: nameOf(view, seat) }))
  );
}

/** What has just happened, to read while there is nothing to decide. */
export function newsOf(log: readonly LogEntry[]): string[] {
  const latest = log.findLast(({ events }) => events.some(({ text }) => text !== ''));
  return linesOf(latest ? [latest] : [])
    .map(({ text }) => text)
    .slice(-MOST_NEWS);
}

/** Where to tap next, since most choices are made on the pieces and not in the list. */
export function hintFor(me: CrewView, decision: DiveDecision, selected: DiveOffer | undefined): string {
  const { kind, offers } = decision;
  if (selected) return selected.preview.cost ? t('To pay with other cards, tap them.') : t('Tap it again to confirm.');
  if (kind === 'pay') return t('Pick a card to pay with, or undo to take the action back.');
  if (kind === 'turn') {
    if (isSpent(decision)) return t('You draw a new hand after the tide.');
    return me.inCombat
      ? t('Fight, or tap a lit room to run.')
      : t('Tap a lit room to move, or a card or item to use it.');
  }
  if (offers.some(({ preview }) => preview.card !== undefined)) return t('Or tap a card in your hand, and confirm.');
  return offers.some(({ preview }) => (preview.room ?? me.room) !== me.room) ? t('The rooms in question are lit.') : '';
}
