// What a card with figures says. It is made from them, so it stays true when they are changed.
import { counted, spelt } from '../../../kernel/index.ts';
import type { Effect, ItemCard } from './schema.ts';

export function weaponText({ capacity, bonus = 0 }: NonNullable<ItemCard['weapon']>): string {
  return `A weapon that holds ${capacity} ammo.${bonus > 0 ? ` A shot that deals damage deals ${bonus} more.` : ''}`;
}

/** Nothing, for an effect that has no figure to quote. */
export function effectText(effect: Effect): string | undefined {
  switch (effect.kind) {
    case 'attack':
      return effect.bonus
        ? `${effect.melee ? 'Melee' : 'Shoot'}. If you deal damage, deal ${effect.bonus} more.`
        : undefined;
    case 'blast':
      return `A blast of ${effect.damage} in this room or the next${effect.fire ? ', which starts a fire' : ''}.`;
    case 'search':
      return `Search, and look at ${counted(effect.extra, 'more item')}.`;
    case 'lure':
      return `Add ${counted(effect.noise, 'noise token')} to a room up to ${spelt(effect.range)} away.`;
    case 'pump':
      return effect.amount ? `Lower the water gauge by ${effect.amount}.` : undefined;
    case 'reload':
      return `Add ${effect.ammo} ammo to a weapon.`;
    case 'heal':
      return `Heal ${counted(effect.wounds, 'wound')}${effect.others ? ' of anyone in this room' : ''}.`;
    case 'cure': {
      const wounds = effect.wounds > 0 && counted(effect.wounds, 'wound');
      if (effect.others) return `Remove the larva of anyone in this room${wounds ? `, who takes ${wounds}` : ''}.`;
      return `Remove your larva${wounds ? `, and take ${wounds}` : ''}.`;
    }
    case 'draw': {
      const cards = effect.cards === 1 ? 'a card' : `${effect.cards} cards`;
      return effect.others ? `Everyone in this room who has not passed draws ${cards}.` : `Draw ${cards}.`;
    }
    default:
      return undefined;
  }
}

/** What an item, an action card or a room says, if that depends on its figures. */
export function cardText({
  weapon,
  effect,
  reusable,
}: Pick<ItemCard, 'weapon' | 'effect' | 'reusable'>): string | undefined {
  const text = weapon ? weaponText(weapon) : effect && effectText(effect);
  return text && reusable ? `${text} It returns.` : text;
}
