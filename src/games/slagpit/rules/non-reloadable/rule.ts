import { defineRule, type Rule, type Seat } from '../../../../kernel/index.ts';
import { discard, heldIn } from '../../base/cards.ts';
import { fighterOf, weaponOf } from '../../base/fighters.ts';
import { slagpit, type Slagpit } from '../../base/kit.ts';
import { cardName } from '../../base/wording.ts';
import type { Card } from '../../content/content.ts';
import { CREDITS } from '../credits.ts';

const LARGEST_LOAD = 2;

export function isNonReloadable(fullLoad: number): boolean {
  return fullLoad <= LARGEST_LOAD;
}

const spent = slagpit.event<{ seat: Seat; card: Card }>(
  'weapon-spent',
  ({ seat, card }, game) =>
    `This is the last shot of ${game.name(seat)}’s ${cardName(game, card)}, which is then discarded.`,
);

export const nonReloadable: Rule<Slagpit> = defineRule(slagpit, {
  id: 'non-reloadable',
  title: 'Non-reloadable weapons',
  text: 'If a weapon holds only one or two shots, you discard it with the last of them. Refill it before then, or not at all.',
  credit: CREDITS.mantuano,
  sourceHeading: 'Non-Reloadable Weapons',
  on: {
    ranDry({ seat, slot }, { game }) {
      const { card } = heldIn(game, seat, slot);
      if (!isNonReloadable(weaponOf(game, card).ammo ?? Infinity)) return;
      fighterOf(game, seat).weapons.splice(slot, 1);
      discard(game, card);
      game.emit(spent, { seat, card });
    },
  },
});
