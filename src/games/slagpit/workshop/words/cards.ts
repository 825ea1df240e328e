// Which cards, who holds them, and handing them about.
import { drawCards, msg, term, type Seat, type Text } from '../../../../kernel/index.ts';
import { blank, clamp, declaredAs, itemsOf, under, units } from '../../../../workshop/index.ts';
import type { PickBlank, Site, Word } from '../../../../workshop/index.ts';
import { oncePerBoard } from '../../base/board/board.ts';
import { discard, giveCard, takeSpare } from '../../base/cards.ts';
import { events } from '../../base/events.ts';
import { fighterOf, isWeapon, weaponOf } from '../../base/fighters.ts';
import type { Bout, Slagpit } from '../../base/kit.ts';
import { cardName, placeName } from '../../base/wording.ts';
import type { HeldWeapon } from '../../base/world.ts';
import { GEAR, WEAPONS } from '../../content/cards.ts';
import { SIDEARM, SPAWN_PLATE, type Card } from '../../content/content.ts';
import { amount, fighter, fighters, how, onBoard, signed, square, tell, word } from './common.ts';
import { fact } from './fighters.ts';
import { plainCard } from './moments.ts';

export function namesOf(cards: Readonly<Record<Card, { readonly name: string }>>): Record<Card, Text> {
  const named = Object.entries(cards).filter(([id]) => id !== SPAWN_PLATE);
  return Object.fromEntries(named.map(([id, { name }]) => [id, term(name)]));
}

const named: PickBlank = blank.declared(msg('card'), ['card'], namesOf({ ...WEAPONS, ...GEAR }));
const card = blank.term('card', msg('card'));
const cards = blank.term('cards', msg('cards'));

/** The id of a card that a rule names: one of its own, or else the game's. */
export function cardCalled({ names, parts }: Site<Slagpit>, name: string): Card {
  const own = names.find((each) => each.sort === 'card' && each.name === name);
  return own ? `${parts.data.id}:${own.index}` : name;
}

const carried = (game: Bout, seat: Seat): Card[] =>
  fighterOf(game, seat)
    .weapons.slice(1)
    .map((held) => held.card);
const gearIn = (game: Bout, seat: Seat): Card[] => fighterOf(game, seat).gear.map(plainCard);

function holds(game: Bout, seat: Seat | undefined, wanted: Card | undefined): boolean {
  if (seat === undefined) return false;
  const { weapons, gear } = fighterOf(game, seat);
  return weapons.some((held) => held.card === wanted) || gear.some((held) => plainCard(held) === wanted);
}

/** Takes a card out of a fighter's hands, if it is there and is not their own rivet gun. Of two weapons, the emptier goes. */
function takeFrom(game: Bout, seat: Seat, wanted: Card): HeldWeapon | undefined {
  const { weapons, gear } = fighterOf(game, seat);
  const copies = weapons.slice(1).filter((held) => held.card === wanted);
  const [emptiest] = copies.sort((a, b) => (a.ammo ?? 0) - (b.ammo ?? 0));
  if (emptiest) return weapons.splice(weapons.indexOf(emptiest), 1)[0];
  const index = gear.findIndex((held) => plainCard(held) === wanted);
  return index < 0 ? undefined : { card: gear.splice(index, 1)[0] as Card, ammo: null };
}

function discardAll(game: Bout, seat: Seat, unwanted: readonly Card[]): void {
  for (const each of unwanted) {
    const held = takeFrom(game, seat, each);
    if (!held) continue;
    discard(game, held.card);
    game.emit(events.card, { seat, card: held.card, deed: 'discards' });
  }
}

function hand(game: Bout, seat: Seat, given: Card, ammo?: number | null): void {
  game.emit(events.card, { seat, card: given, deed: 'takes' });
  giveCard(game, seat, given, ammo);
}

function handSpare(game: Bout, seat: Seat, given: Card): void {
  takeSpare(game, given);
  hand(game, seat, given);
}

function held(id: string, says: string, read: (game: Bout, seat: Seat) => Card[], about?: Text): Word {
  return word({
    ...{ id, says, about, kind: 'cards' },
    blanks: { who: fighter },
    make:
      ({ who }) =>
      (env) => {
        const seat = who(env);
        return seat === undefined ? [] : read(env.game, seat);
      },
  });
}

function inDeck(id: string, says: string, sort: 'weapons' | 'gear'): Word {
  const cardsOf = oncePerBoard((game) =>
    Object.entries(game.derived.items[sort]).flatMap(([each, { copies }]) => (copies > 0 ? each : [])),
  );
  return word({
    ...{ id, says, kind: 'cards', about: msg('One of each, wherever its copies are now.') },
    make: () => (env) => cardsOf(env.game),
  });
}

const NUMBERED = [1, 2, 3, 4, 5, 6, 7, 8, 9].map((place) => `${place} {card ${place} of “{list}”}`).join(' ');
const BUT_SIDEARM = msg('The rivet gun that they entered with does not count.');

const WHICH: readonly Word[] = [
  word({
    id: 'named-card',
    kind: 'card',
    says: 'the {name}',
    blanks: { name: named },
    make({ name }, site) {
      const id = cardCalled(site, name);
      return () => id;
    },
  }),
  word({
    id: 'named-cards',
    kind: 'cards',
    says: 'the {names}',
    called: msg('several cards by name'),
    blanks: { names: blank.many(named, 'and') },
    make({ names }, site) {
      const ids = names.map((name) => cardCalled(site, name));
      return () => ids;
    },
  }),
  held('weapons-of', 'the weapons that {who} carries', carried, BUT_SIDEARM),
  held('gear-of', 'all the gear that {who} holds', gearIn),
  held(
    'cards-of',
    'all the cards that {who} holds',
    (game, seat) => [...carried(game, seat), ...gearIn(game, seat)],
    BUT_SIDEARM,
  ),
  inDeck('all-weapons', 'all the weapons of the game', 'weapons'),
  inDeck('all-gear', 'all the gear of the game', 'gear'),
  word({
    id: 'card-list',
    kind: 'clause',
    called: msg('Make a numbered list of cards'),
    says: 'The list “{name}” is, in order: {cards}.',
    blanks: { name: blank.name(msg('name'), 'card-list', 'ladder'), cards: blank.many(named, 'commas') },
    make: () => undefined,
  }),
  word({
    id: 'listed-card',
    kind: 'card',
    says: `{position, select, ${NUMBERED} other {the card of “{list}” that matches {position}}}`,
    about: msg('The number 1 matches the first. Past the end there is none.'),
    blanks: { list: blank.declared(msg('list'), ['card-list']), position: blank.term('number', msg('number')) },
    make({ list, position }, site) {
      const ids = itemsOf(declaredAs(site.names, list).term.cards).map((name) => cardCalled(site, name as string));
      return (env) => ids[position(env) - 1];
    },
  }),
];

const FIGURES = { ammo: msg('full load'), dice: msg('damage'), heat: msg('heat cost'), blast: msg('blast radius') };

const FACTS: readonly Word[] = [
  word({
    id: 'holds',
    kind: 'condition',
    says: '{who} holds {card}',
    blanks: { who: fighter, card },
    make: (blanks) => (env) => holds(env.game, blanks.who(env), blanks.card(env)),
  }),
  word({
    id: 'lacks',
    kind: 'condition',
    says: '{who} does not hold {card}',
    blanks: { who: fighter, card },
    make: (blanks) => (env) => !holds(env.game, blanks.who(env), blanks.card(env)),
  }),
  fact('is-unarmed', '{who} has no weapon but the rivet gun', (game, seat) => carried(game, seat).length === 0),
  word({
    id: 'is-weapon',
    kind: 'condition',
    says: '{card} is a weapon',
    blanks: { card },
    make: (blanks) => (env) => isWeapon(env.game, blanks.card(env) ?? ''),
  }),
  word({
    id: 'weapon-figure',
    kind: 'number',
    says: 'the {figure} of {of}',
    called: msg('a figure on a weapon’s card'),
    about: msg('It is 0 for a card that has none.'),
    blanks: { figure: blank.pick(msg('figure'), FIGURES), of: card },
    make:
      ({ figure, of }) =>
      (env) =>
        env.game.derived.weapons[of(env) ?? '']?.[figure] ?? 0,
  }),
  word({
    id: 'ammo',
    kind: 'number',
    says: 'the ammo that {who} has in {card}',
    blanks: { who: fighter, card },
    make: (blanks) => (env) => {
      const [weapons = [], wanted] = [env.game.world.fighters[blanks.who(env) ?? -1]?.weapons, blanks.card(env)];
      return weapons.reduce((total, each) => total + (each.card === wanted ? (each.ammo ?? 0) : 0), 0);
    },
  }),
];

function reload(game: Bout, seat: Seat, to: (ammo: number, full: number) => number): void {
  for (const weapon of fighterOf(game, seat).weapons) {
    const full = weaponOf(game, weapon.card).ammo;
    if (weapon.ammo === null || full === undefined) continue;
    const ammo = clamp(to(weapon.ammo, full), 0, full);
    if (ammo === weapon.ammo) continue;
    weapon.ammo = ammo;
    tell(game, 'ammo-changed', { seat, card: weapon.card, ammo }, () =>
      msg('{name}’s {card} has {ammo} ammo.', { name: game.name(seat), card: cardName(game, weapon.card), ammo }),
    );
  }
}

const SPARE = msg('It is a spare, which leaves the deck as it is. One who is off the board gets nothing.');
/** The most cards that a rule may leave lying about, beside those that fighters drop. */
const MOST_LOOT = 200;

const EFFECTS: readonly Word[] = [
  word({
    id: 'give',
    kind: 'effect',
    says: 'give {card} to {who}',
    about: SPARE,
    blanks: { who: fighters, card },
    make: (blanks) => (env) => {
      const given = blanks.card(env);
      if (given !== undefined) for (const seat of onBoard(env.game, blanks.who(env))) handSpare(env.game, seat, given);
    },
  }),
  word({
    id: 'draw',
    kind: 'effect',
    says: `let {who} draw ${units('amount', 'card', 'cards')}`,
    blanks: { who: fighters, amount: blank.number(msg('cards'), 0, 6) },
    make: (blanks) => (env) => {
      const [{ game }, count] = [env, blanks.amount(env)];
      for (const seat of onBoard(game, blanks.who(env))) {
        for (const drawn of drawCards(game, 'deck', game.world.deck, count)) hand(game, seat, drawn);
      }
    },
  }),
  word({
    id: 'discard',
    kind: 'effect',
    says: 'make {who} discard {card}',
    about: msg('If they hold it. Nobody loses the rivet gun that they entered with.'),
    blanks: { who: fighters, card: cards },
    make: (blanks) => (env) => {
      const unwanted = blanks.card(env);
      for (const seat of blanks.who(env)) discardAll(env.game, seat, unwanted);
    },
  }),
  word({
    id: 'rearm',
    kind: 'effect',
    says: 'swap the weapons of {who} for {card}',
    about: msg('They keep their rivet gun. {spare}', { spare: SPARE }),
    blanks: { who: fighters, card },
    make: (blanks) => (env) => {
      const [{ game }, given] = [env, blanks.card(env)];
      for (const seat of onBoard(game, blanks.who(env))) {
        discardAll(game, seat, carried(game, seat));
        if (given !== undefined && given !== SIDEARM) handSpare(game, seat, given);
      }
    },
  }),
  word({
    id: 'steal',
    kind: 'effect',
    says: 'let {who} take {card} from {from}',
    about: msg('If they hold it. A weapon keeps its ammo.'),
    blanks: { who: fighter, card: cards, from: fighter },
    make: (blanks) => (env) => {
      const [{ game }, thief, from] = [env, blanks.who(env), blanks.from(env)];
      if (thief === undefined || from === undefined || thief === from || onBoard(game, [thief]).length === 0) return;
      for (const wanted of blanks.card(env)) {
        const taken = takeFrom(game, from, wanted);
        if (taken) hand(game, thief, taken.card, taken.ammo);
      }
    },
  }),
  word({
    id: 'leave-card',
    kind: 'effect',
    says: 'leave {card} lying on {where}',
    about: msg('It is a spare, which leaves the deck as it is.'),
    blanks: { card, where: square },
    make: (blanks) => (env) => {
      const [{ game }, left, at] = [env, blanks.card(env), blanks.where(env)];
      if (left === undefined || at === undefined || game.world.loot.length >= MOST_LOOT) return;
      takeSpare(game, left);
      game.world.loot.push({ card: left, ammo: game.derived.weapons[left]?.ammo ?? null, square: at });
      tell(game, 'card-left', { card: left, square: at }, () =>
        msg('The {card} lands on {place}.', { card: cardName(game, left), place: placeName(game, at) }),
      );
    },
  }),
  word({
    id: 'refill',
    kind: 'effect',
    says: 'refill every weapon of {who}',
    blanks: { who: fighters },
    make:
      ({ who }) =>
      (env) => {
        for (const seat of who(env)) reload(env.game, seat, (_ammo, full) => full);
      },
  }),
  word({
    id: 'change-ammo',
    kind: 'effect',
    says: '{how} the ammo in each weapon of {who} by {amount}',
    about: msg('Never past its full load.'),
    blanks: { how, who: fighters, amount },
    make: (blanks) => (env) => {
      const change = signed(blanks.how, blanks.amount(env));
      for (const seat of blanks.who(env)) reload(env.game, seat, (ammo) => ammo + change);
    },
  }),
];

export const CARDS: readonly Word[] = under(msg('Cards'), [...WHICH, ...FACTS, ...EFFECTS]);
