import { defineRule, option, type Rule, type Seat } from '../../../../kernel/index.ts';
import { discard, heldIn } from '../../base/cards.ts';
import { fighterOf, weaponOf } from '../../base/fighters.ts';
import { slagpit, type Slagpit } from '../../base/kit.ts';
import { cardName } from '../../base/wording.ts';
import type { Card } from '../../content/content.ts';
import { CREDITS } from '../credits.ts';

export interface NonReloadableOptions {
  readonly largestLoad: number;
}

export function isNonReloadable(fullLoad: number, { largestLoad }: NonReloadableOptions): boolean {
  return fullLoad <= largestLoad;
}

const spent = slagpit.event<{ seat: Seat; card: Card }>(
  'weapon-spent',
  ({ seat, card }, game) =>
    `This is the last shot of ${game.name(seat)}’s ${cardName(game, card)}, which is then discarded.`,
);

export const nonReloadable: Rule<Slagpit, NonReloadableOptions> = defineRule(slagpit, {
  id: 'non-reloadable',
  title: 'Non-reloadable weapons',
  text: 'If a weapon holds only one or two shots, you discard it with the last of them. Refill it before then, or not at all.',
  credit: CREDITS.mantuano,
  sourceHeading: 'Non-Reloadable Weapons',
  options: { largestLoad: option.integer('Most shots in a weapon that is discarded', 2, 1, 12) },
  on: {
    ranDry({ seat, slot }, { game, options }) {
      const { card } = heldIn(game, seat, slot);
      if (!isNonReloadable(weaponOf(game, card).ammo ?? Infinity, options)) return;
      fighterOf(game, seat).weapons.splice(slot, 1);
      discard(game, card);
      game.emit(spent, { seat, card });
    },
  },
  table: { page: 'referees' },
});
