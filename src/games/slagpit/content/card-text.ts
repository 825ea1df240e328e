// What a card says beside its figures. It is made from them, so it stays true when they are changed.
import { capitalised, counted, spelt } from '../../../kernel/index.ts';
import { TEAM_COLOURS } from '../arena/index.ts';
import type { Content, Gear, Numbers, Perk, Weapon } from './content.ts';

const dice = (count: number): string => (count === 1 ? 'die' : 'dice');

export function weaponText(weapon: Omit<Weapon, 'text'>): string {
  const { kind, aim, range, nearest, close, extraAccuracy, alwaysHits, blast, bonus, slows, pierces } = weapon;
  return [
    kind === 'sidearm' && 'Never dropped.',
    range && `Range ${range}.`,
    nearest && `No nearer than ${nearest}.`,
    close?.dice && `${capitalised(spelt(close.dice))} more ${dice(close.dice)} within ${close.within}.`,
    extraAccuracy && `${capitalised(spelt(extraAccuracy))} more accuracy ${dice(extraAccuracy)}.`,
    alwaysHits && (range ? 'Always hits.' : 'Always hits, at any distance.'),
    aim === 'self' ? `Blast ${blast ?? 0} all round you. You are fragged.` : blast && `Blast ${blast}.`,
    bonus && `${counted(bonus, 'bonus wound')}.`,
    aim === 'path' && 'Flies round corners, as far as you could walk.',
    aim === 'lob' && 'Lobs over walls.',
    aim === 'mine' && 'Lays a mine under you, for whoever enters the square next.',
    pierces && `Passes through ${pierces === 1 ? 'a wall or door' : `${pierces} walls or doors`}.`,
    weapon.ignoresArmour && 'Plates do not stop it.',
    slows && 'Each wound takes 1 speed in place of health. A frag wears it off.',
  ]
    .filter(Boolean)
    .join(' ');
}

export function gearText({ effect, amount, team = 0 }: Pick<Gear, 'effect' | 'amount' | 'team'>): string {
  return {
    armour: `Cancels ${counted(amount, 'wound')}.`,
    medkit: `Heals ${amount}, or cancels ${counted(amount, 'wound')}.`,
    blood: `Heals ${amount}.`,
    ammo: 'Refills a weapon.',
    'hot-rounds': `Adds ${amount} damage ${dice(amount)} when you next fire the forge cannon or the siege cannon.`,
    'bore-round': 'Lets you aim one shot through a single wall or door.',
    'ghost-step': 'Step through one wall or door.',
    blink: `Teleport up to ${counted(amount, 'square')} away.`,
    stim: `Adds ${amount} ${dice(amount)} of movement points.`,
    key: `Takes you through one ${TEAM_COLOURS[team]} door.`,
    'house-rule': '',
  }[effect];
}

export function perkText(
  perk: Perk,
  amount: number,
  { heat, crateCards }: Pick<Numbers, 'heat' | 'crateCards'>,
): string {
  return {
    fireproof: `Resists acid, lava and blasts with ${amount} extra health ${dice(amount)}.`,
    'sure-footed': 'Vaults never fail.',
    'keen-eyed': `Picks from ${spelt(crateCards + amount)} cards in every crate.`,
    'heavy-handed': `Shoves ${spelt(1 + amount)} squares, and rolls ${spelt(amount)} more damage ${dice(amount)} with a carried weapon.`,
    'hot-blooded': `${heat + amount} heat each turn, but cannot overheat.`,
    'second-wind': `Has ${counted(amount, 'extra movement point')}, and a second try at the speed dice.`,
  }[perk];
}

type Worded = Pick<Content, 'numbers' | 'weapons' | 'gear' | 'perks'>;

function withTexts<Id extends string, Card>(
  cards: Readonly<Record<Id, Card>>,
  textOf: (card: Card, id: Id) => string,
): Record<Id, Card> {
  const entries = Object.entries(cards) as [Id, Card][];
  return Object.fromEntries(entries.map(([id, card]) => [id, { ...card, text: textOf(card, id) }])) as Record<Id, Card>;
}

/** The content with every card's text made afresh. */
export function reworded<C extends Worded>(content: C): C {
  return {
    ...content,
    weapons: withTexts(content.weapons, weaponText),
    gear: withTexts(content.gear, gearText),
    perks: withTexts(content.perks, ({ amount }, perk) => perkText(perk, amount, content.numbers)),
  };
}
