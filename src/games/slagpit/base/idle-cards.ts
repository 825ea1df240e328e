import { msg, type Seat, type Text } from '../../../kernel/index.ts';
import type { Card } from '../content/content.ts';
import { fire, whyNotFire } from './actions/fire.ts';
import { fighterOf, gearOf } from './fighters.ts';
import { barsOn } from './flow/turn.ts';

import type { Bout } from './kit.ts';
import type { IdleCard } from './view-types.ts';
import type { Reason } from './terms.ts';

function whyNotPlay(game: Bout, seat: Seat, card: Card): Reason | undefined {
  const { effect } = gearOf(game, card);
  if (effect === 'armour') return { why: msg('It is spent when you are wounded.') };
  const played = game.edition.actions.find(
    ({ action: { traits } }) => traits?.gear?.includes(effect) && (traits.card ?? card) === card,
  );
  if (!played) return { why: effect === 'house-rule' ? msg('It works by being held.') : msg('Nothing here takes it.') };
  const { action, rule } = played;
  const bar = barsOn(game, seat)(action);
  if (bar || action.offer(game, seat).some((choice) => !('card' in choice) || choice.card === card)) return bar;
  return {
    why: action.whyNot?.(game, seat) ?? msg('It would do nothing now.'),
    rule: action.traits?.stoppedBy?.(game, seat) ?? rule?.id,
  };
}

/** The cards that a fighter cannot use at this point in their turn, each with the reason. */
export function idleCards(game: Bout, seat: Seat): IdleCard<Text>[] {
  const { weapons, gear } = fighterOf(game, seat);

  const idle = (card: Pick<IdleCard, 'card' | 'slot'>, reason: Reason | undefined) =>
    reason ? { ...card, why: reason.why, rule: reason.rule } : [];
  return [
    ...weapons.flatMap((held, slot) =>
      idle({ card: held.card, slot }, barsOn(game, seat)(fire) ?? whyNotFire(game, seat, held)),
    ),
    ...[...new Set(gear)].flatMap((card) => idle({ card }, whyNotPlay(game, seat, card))),
  ];
}
