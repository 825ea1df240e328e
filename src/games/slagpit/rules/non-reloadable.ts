import { defineRule, type Rule } from '../../../kernel/index.ts';
import { discardWeapon, heldIn } from '../base/cards.ts';
import { weaponOf } from '../base/fighters.ts';
import { slagpit, type Slagpit } from '../base/kit.ts';
import { CREDITS } from './credits.ts';

const LARGEST_LOAD = 2;

export function isNonReloadable(fullLoad: number): boolean {
  return fullLoad <= LARGEST_LOAD;
}

export const nonReloadable: Rule<Slagpit> = defineRule(slagpit, {
  id: 'non-reloadable',
  title: 'Non-reloadable weapons',
  text: 'A weapon that holds only one or two shots is discarded when it runs dry, so it cannot be dropped or refilled from empty.',
  credit: CREDITS.mantuano,
  sourceHeading: 'Non-Reloadable Weapons',
  on: {
    ranDry({ seat, slot }, { game }) {
      const { ammo = Infinity } = weaponOf(game, heldIn(game, seat, slot).card);
      if (isNonReloadable(ammo)) discardWeapon(game, seat, slot);
    },
  },
});
