import {
  done,
  goto,
  msg,
  must,
  quote,
  type FrameKind,
  type Question,
  type Seat,
  type Text,
} from '../../../kernel/index.ts';
import type { Card } from '../content/content.ts';
import type { ChoiceOf } from './choices.ts';
import { events } from './events.ts';
import { fighterOf, gearOf, handSizeOf, isWeapon, squareOf } from './fighters.ts';
import { slagpit, type Bout } from './kit.ts';
import { cardName } from './wording.ts';
import type { HeldWeapon } from './world.ts';

/** Puts a card on the discards, or back in its endless supply. */
export function discard(game: Bout, card: Card): void {
  const { deck, spares } = game.world;
  if (spares?.[card]) spares[card]--;
  else if (!isEndless(game, card)) deck.discards.push(card);
}

function isEndless({ derived: { items } }: Bout, card: Card): boolean {
  return (items.weapons[card] ?? items.gear[card])?.copies === 0;
}

/** Brings one more of a card into play, without touching the deck. */
export function takeSpare(game: Bout, card: Card): void {
  if (isEndless(game, card)) return;
  const spares = (game.world.spares ??= {});
  spares[card] = (spares[card] ?? 0) + 1;
}

function discardGear(game: Bout, seat: Seat, card: Card): void {
  const { gear } = fighterOf(game, seat);
  gear.splice(gear.indexOf(card), 1);
  discard(game, card);
}

export function spendGear(game: Bout, seat: Seat, card: Card): void {
  discardGear(game, seat, card);
  game.trigger('cardSpent', { seat, card });
}

/** Plays a piece of gear that a fighter holds, and returns its amount. */
export function playGear(game: Bout, seat: Seat, card: Card): number {
  game.emit(events.card, { seat, card, deed: 'plays' });
  spendGear(game, seat, card);
  return gearOf(game, card).amount;
}

export const heldIn = (game: Bout, seat: Seat, slot: number): HeldWeapon =>
  must(fighterOf(game, seat).weapons[slot], 'a weapon in that slot');

export function dropWeapon(game: Bout, seat: Seat, slot: number): void {
  const { card, ammo } = heldIn(game, seat, slot);
  fighterOf(game, seat).weapons.splice(slot, 1);
  game.world.loot.push({ card, ammo, square: squareOf(game, seat), dropped: game.world.turn.number });
  game.emit(events.card, { seat, card, deed: 'drops' });
}

/** Gives a card to a fighter, if they are on the board, and has them shed any excess. A weapon comes fully loaded, unless its ammo is given. */
export function giveCard(
  game: Bout,
  seat: Seat,
  card: Card,
  ammo: number | null = game.derived.weapons[card]?.ammo ?? null,
): void {
  const fighter = fighterOf(game, seat);
  if (fighter.square === null) return;
  if (isWeapon(game, card)) fighter.weapons.push({ card, ammo });
  else if (card in game.derived.items.gear) fighter.gear.push(card);
  else throw new Error(`There is no card ${quote(card)}.`);
  game.push(shedding({ seat }));
  game.trigger('cardGained', { seat, card });
}

/** What a choice says of a card that a fighter has no room for. */
export function notesOnGaining(game: Bout, seat: Seat, card: Card): Text[] | undefined {
  const { weapons, gear } = fighterOf(game, seat);
  const isFull = isWeapon(game, card)
    ? weapons.length > game.content.numbers.weaponLimit
    : gear.length >= handSizeOf(game, seat);
  return isFull ? [msg('Your hands are full, so you must give something up.')] : undefined;
}

/** The cards of which a fighter must give up one, if they hold too many. */
function excess(game: Bout, seat: Seat): ChoiceOf<'shed'>[] {
  const { weapons, gear } = fighterOf(game, seat);
  if (weapons.length - 1 > game.content.numbers.weaponLimit)
    return weapons.map(({ card }, slot) => ({ type: 'shed' as const, card, slot })).slice(1);
  return gear.length > handSizeOf(game, seat) ? [...new Set(gear)].map((card) => ({ type: 'shed', card })) : [];
}

export const shed: Question<{ seat: Seat }, ChoiceOf<'shed'>> = slagpit.question('shed', {
  prompt: () => msg('Your hands are full. Give something up.'),
  choices: (game, { seat }) => excess(game, seat),
  describe: (game, _fields, { card, slot }) => ({
    label: msg('{isWeapon, select, true {Drop} other {Discard}} the {card}', {
      isWeapon: slot !== undefined,
      card: cardName(game, card),
    }),
    card,
    slot,
  }),
});

export const shedding: FrameKind<{ seat: Seat }> = slagpit
  .frame<{ seat: Seat }>('shedding')
  .step('ask', (game, { seat }) => (excess(game, seat).length > 0 ? shed({ seat }) : done))
  .step('shed', (game, { seat }, { card, slot }) => {
    if (slot === undefined) {
      discardGear(game, seat, card);
      game.emit(events.card, { seat, card, deed: 'discards' });
    } else dropWeapon(game, seat, slot);
    return goto('ask');
  });
