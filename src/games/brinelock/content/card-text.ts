// What a card with figures says. It is made from them, so it stays true when they are changed.
import { english, listed, msg, must, type Message } from '../../../kernel/index.ts';
import type { Effect, ItemCard } from './schema.ts';

type Figures = Pick<ItemCard, 'weapon' | 'effect' | 'reusable'>;

export function weaponText({ capacity, bonus = 0 }: NonNullable<ItemCard['weapon']>): Message {
  return msg(
    'A weapon that holds {capacity} ammo.{bonus, plural, =0 {} other { A shot that deals damage deals # more.}}',
    { capacity, bonus },
  );
}

function attackText(melee: boolean, bonus: number): Message {
  return msg('{melee, select, true {Melee} other {Shoot}}. If you deal damage, deal {bonus} more.', { melee, bonus });
}

function cureText(others: boolean, wounds: number): Message {
  return others
    ? msg(
        'Remove the larva of anyone in this room{wounds, plural, =0 {} one {, who takes # wound} other {, who takes # wounds}}.',
        { wounds },
      )
    : msg('Remove your larva{wounds, plural, =0 {} one {, and take # wound} other {, and take # wounds}}.', { wounds });
}

function drawText(others: boolean, cards: number): Message {
  return others
    ? msg('Everyone in this room who has not passed draws {cards, plural, one {a card} other {# cards}}.', { cards })
    : msg('Draw {cards, plural, one {a card} other {# cards}}.', { cards });
}

/** Nothing, for an effect that has no figure to quote. */
function effectText(effect: Effect): Message | undefined {
  const others = 'others' in effect && effect.others === true;
  switch (effect.kind) {
    case 'attack':
      return effect.bonus ? attackText(effect.melee === true, effect.bonus) : undefined;
    case 'blast':
      return msg('A blast of {damage} in this room or the next{fire, select, true {, which starts a fire} other {}}.', {
        damage: effect.damage,
        fire: effect.fire === true,
      });
    case 'search':
      return msg('Search, and look at {extra, plural, one {# more item} other {# more items}}.', {
        extra: effect.extra,
      });
    case 'lure':
      return msg(
        'Add {noise, plural, one {# noise token} other {# noise tokens}} to a room up to ' +
          '{range, plural, =1 {one} =2 {two} =3 {three} other {#}} away.',
        { noise: effect.noise, range: effect.range },
      );
    case 'pump':
      return effect.amount ? msg('Lower the water gauge by {amount}.', { amount: effect.amount }) : undefined;
    case 'reload':
      return msg('Add {ammo} ammo to a weapon.', { ammo: effect.ammo });
    case 'heal':
      return msg(
        'Heal {wounds, plural, one {# wound} other {# wounds}}{others, select, true { of anyone in this room} other {}}.',
        { wounds: effect.wounds, others },
      );
    case 'cure':
      return cureText(others, effect.wounds);
    case 'draw':
      return drawText(others, effect.cards);
    default:
      return undefined;
  }
}

/** What an item, an action card or a room says, if that depends on its figures. */
export function cardText({ weapon, effect, reusable }: Figures): Message | undefined {
  const text = weapon ? weaponText(weapon) : effect && effectText(effect);
  return text && reusable ? listed([text, msg('It returns.')], 'spaces') : text;
}

/** A card with the English that content keeps of it: what its figures say, or else its own `text`. */
export function withText<Card extends Figures & { text?: string }>(card: Card): Card & { text: string } {
  const made = cardText(card);
  return { ...card, text: made ? english(made) : must(card.text, 'a text') };
}
