// What a card says beside its figures. It is made from them, so it stays true when they are changed. Content keeps the
// English; a screen asks `textOfCard` for words that it can translate.
import { english, listed, msg, term, type Text } from '../../../kernel/index.ts';
import { TEAM_COLOURS } from '../arena/index.ts';
import type { Content, Gear, Numbers, Perk, PerkTerms, Weapon } from './content.ts';

export function weaponText(weapon: Omit<Weapon, 'text'>): Text {
  const { kind, aim, range, nearest, close, extraAccuracy, alwaysHits, blast, bonus, slows, pierces } = weapon;
  const sentences = [
    kind === 'sidearm' && msg('Never dropped.'),
    range && msg('Range {range}.', { range }),
    nearest && msg('No nearer than {nearest}.', { nearest }),
    close?.dice &&
      msg('{dice, plural, one {One more die} other {# more dice}} within {within}.', {
        dice: close.dice,
        within: close.within,
      }),
    extraAccuracy &&
      msg('{dice, plural, one {One more accuracy die} other {# more accuracy dice}}.', { dice: extraAccuracy }),
    alwaysHits && (range ? msg('Always hits.') : msg('Always hits, at any distance.')),
    aim === 'self'
      ? msg('Blast {blast} all round you. You are fragged.', { blast: blast ?? 0 })
      : blast && msg('Blast {blast}.', { blast }),
    bonus && msg('{bonus, plural, one {# bonus wound} other {# bonus wounds}}.', { bonus }),
    aim === 'path' && msg('Flies round corners, as far as you could walk.'),
    aim === 'lob' && msg('Lobs over walls.'),
    aim === 'mine' && msg('Lays a mine under you, for whoever enters the square next.'),
    pierces && msg('Passes through {pierces, plural, one {a wall or door} other {# walls or doors}}.', { pierces }),
    weapon.ignoresArmour && msg('Plates do not stop it.'),
    slows && msg('Each wound takes 1 speed in place of health. A frag wears it off.'),
  ].flatMap((sentence) => sentence || []);
  return sentences.length > 0 ? listed(sentences, 'spaces') : '';
}

export function gearText({ effect, amount, team = 0 }: Pick<Gear, 'effect' | 'amount' | 'team'>): Text {
  return {
    armour: msg('Cancels {amount, plural, one {# wound} other {# wounds}}.', { amount }),
    medkit: msg('Heals {amount}, or cancels {amount, plural, one {# wound} other {# wounds}}.', { amount }),
    blood: msg('Heals {amount}.', { amount }),
    ammo: msg('Refills a weapon.'),
    'hot-rounds': msg(
      'Adds {amount, plural, one {# damage die} other {# damage dice}} when you next fire the forge cannon or the siege cannon.',
      { amount },
    ),
    'bore-round': msg('Lets you aim one shot through a single wall or door.'),
    'ghost-step': msg('Step through one wall or door.'),
    blink: msg('Teleport up to {amount, plural, one {# square} other {# squares}} away.', { amount }),
    stim: msg('Adds {amount, plural, one {# die} other {# dice}} of movement points.', { amount }),
    key: msg('Takes you through one {colour, select, red {red} blue {blue} green {green} other {yellow}} door.', {
      colour: TEAM_COLOURS[team] ?? '',
    }),
    'house-rule': '',
  }[effect];
}

export function perkText(
  perk: Perk,
  { amount, leastHeat }: Omit<PerkTerms, 'text'>,
  { heat, crateCards }: Pick<Numbers, 'heat' | 'crateCards'>,
): Text {
  const squares = 1 + amount;
  return {
    fireproof: msg(
      'Resists acid, lava and blasts with {amount, plural, one {# extra health die} other {# extra health dice}}.',
      { amount },
    ),
    'sure-footed': msg('Vaults never fail.'),
    'keen-eyed': msg('Picks from {cards, plural, =3 {three cards} other {# cards}} in every crate.', {
      cards: crateCards + amount,
    }),
    'heavy-handed': leastHeat
      ? msg(
          'Shoves {squares, plural, =2 {two squares} other {# squares}}, and rolls {amount, plural, one {one more damage die} other {# more damage dice}} with a weapon of {leastHeat} heat or more.',
          { squares, amount, leastHeat },
        )
      : msg(
          'Shoves {squares, plural, =2 {two squares} other {# squares}}, and rolls {amount, plural, one {one more damage die} other {# more damage dice}} with a carried weapon.',
          { squares, amount },
        ),
    'hot-blooded': msg('{heat} heat each turn, but cannot overheat.', { heat: heat + amount }),
    'second-wind': msg(
      'Has {amount, plural, one {# extra movement point} other {# extra movement points}}, and a second try at the speed dice.',
      { amount },
    ),
  }[perk];
}

/** A text that was not made from the figures is a house rule's own, or an old save's, and stands as it is. */
const unlessOwn = (kept: string, made: Text): Text => (english(made) === kept ? made : term(kept));

export function textOfCard(card: Weapon | Gear): Text {
  return card.words?.text ?? unlessOwn(card.text, 'effect' in card ? gearText(card) : weaponText(card));
}

export function textOfPerk({ perks, numbers }: Pick<Worded, 'perks' | 'numbers'>, perk: Perk): Text {
  return unlessOwn(perks[perk].text, perkText(perk, perks[perk], numbers));
}

interface Worded extends Pick<Content, 'weapons' | 'gear' | 'perks'> {
  readonly numbers: Omit<Numbers, 'target'>;
}

/** The same cards, each with some of its figures changed. */
export function changed<Id extends string, Item>(
  items: Readonly<Record<Id, Item>>,
  changeOf: (item: Item, id: Id) => Partial<Item> | undefined,
): Record<Id, Item> {
  const entries = Object.entries(items) as [Id, Item][];
  return Object.fromEntries(entries.map(([id, item]) => [id, { ...item, ...changeOf(item, id) }])) as Record<Id, Item>;
}

/** The content with every card's text made afresh. */
export function reworded<C extends Worded>(content: C): C {
  return {
    ...content,
    weapons: changed(content.weapons, (weapon) => ({ text: english(weaponText(weapon)) })),
    gear: changed(content.gear, (gear) => ({ text: english(gearText(gear)) })),
    perks: changed(content.perks, (terms, perk) => ({ text: english(perkText(perk, terms, content.numbers)) })),
  };
}
