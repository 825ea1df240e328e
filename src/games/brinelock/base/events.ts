import { msg, must, term, type EventKind, type Seat, type Text } from '../../../kernel/index.ts';
import type { Token } from '../content/schema.ts';
import type { DiveEvents } from './event-types.ts';
import type { Brinelock, Dive } from './kit.ts';
import { cardName, theItem, theRoom } from './words.ts';
import type { Cause } from './world.ts';

const source = (cause: Cause): Text =>
  msg(
    '{cause, select, intruder {the attack} melee {melee} shot {the shot} turret {the turret} blast {the blast} ' +
      'fire {fire} water {the water} slime {slime} rule {a house rule} other {the treatment}}',
    { cause },
  );

const itIs = (room: Text, { searches, symbol }: Token): Text =>
  symbol === 'none'
    ? msg('It is {room}: search value {searches}.', { room, searches })
    : msg(
        'It is {room}: search value {searches}, ' +
          '{symbol, select, malfunction {malfunction} fire {fire} slime {slime} noise {noise} other {turret}}.',
        { room, searches, symbol },
      );

type Wording = { readonly [Type in keyof DiveEvents]: EventKind<Brinelock, DiveEvents[Type]>['word'] };

const unsaid = (): string => '';

const WORDING: Wording = {
  round: ({ round }) => msg('Round {round}.', { round }),
  tide: () => msg('The tide comes.'),
  paid: unsaid,
  discarded: ({ seat, card }, game) =>
    msg('{name} discards {card}.', { name: game.name(seat), card: cardName(game, card) }),
  played: ({ seat, card }, game) => msg('{name} plays {card}.', { name: game.name(seat), card: cardName(game, card) }),
  drew: unsaid,
  passed: ({ seat }, game) => msg('{name} passes.', { name: game.name(seat) }),

  moved: ({ seat, room, careful, pushed }, game) =>
    pushed
      ? msg('{name} is pushed into {room}.', { name: game.name(seat), room: theRoom(game, room) })
      : msg('{name} {careful, select, true {moves carefully} other {moves}} to {room}.', {
          name: game.name(seat),
          careful,
          room: theRoom(game, room),
        }),
  'turned-up': ({ room, token }, game) => itIs(theRoom(game, room), token),
  looked: ({ seat, room }, game) =>
    msg('{name} looks at {room}.', { name: game.name(seat), room: theRoom(game, room) }),
  saw: ({ kind, token }, { content }) => itIs(msg('the {room}', { room: term(content.rooms[kind].title) }), token),
  noise: ({ room, added, seat }, game) =>
    seat === undefined
      ? msg('The noise in {room} rises by {added}.', { room: theRoom(game, room), added })
      : msg('{name} adds {added, plural, one {# noise token} other {# noise tokens}} to {room}.', {
          name: game.name(seat),
          added,
          room: theRoom(game, room),
        }),
  hushed: ({ room }, game) => msg('The noise in {room} dies away.', { room: theRoom(game, room) }),

  attacked: ({ seat, weapon }, game) =>
    weapon
      ? msg('{name} fires {weapon}.', { name: game.name(seat), weapon: theItem(game, weapon) })
      : msg('{name} strikes.', { name: game.name(seat) }),
  missed: ({ seat }, game) => msg('{name} deals no damage.', { name: game.name(seat) }),
  blast: ({ room }, game) => msg('A blast shakes {room}.', { room: theRoom(game, room) }),
  wounded: ({ seat, amount, cause }, game) =>
    msg('{name} takes {amount, plural, one {# wound} other {# wounds}} from {source}.', {
      name: game.name(seat),
      amount,
      source: source(cause),
    }),
  healed: ({ seat, amount }, game) =>
    msg('{name} is healed of {amount, plural, one {# wound} other {# wounds}}.', { name: game.name(seat), amount }),
  died: ({ seat, cause }, game) =>
    msg(
      '{name} {cause, select, rule {dies} larva {is killed by the larva inside them} station {goes down with the station} ' +
        'other {dies of their wounds}}.',
      { name: game.name(seat), cause },
    ),
  slimed: ({ seat }, game) => msg('{name} is slimed.', { name: game.name(seat) }),
  washed: ({ seat }, game) => msg('{name} is clean again.', { name: game.name(seat) }),
  contaminated: ({ seat }, game) => msg('{name} takes a contamination card.', { name: game.name(seat) }),
  scanned: ({ seat, cards, infected }, game) =>
    msg(
      '{name} scans away {cards, plural, one {# contamination card} other {# contamination cards}}, {infected} infected.',
      { name: game.name(seat), cards, infected },
    ),
  infested: ({ seat, tides }, game) =>
    msg('{name} has a larva inside them, which hatches in {tides, plural, one {# tide} other {# tides}}.', {
      name: game.name(seat),
      tides,
    }),
  cured: ({ seat }, game) => msg('{name} is rid of the larva.', { name: game.name(seat) }),

  'intruder-appeared': ({ kind, room, hatched }, game) =>
    msg(
      '{kind, select, larva {A larva} adult {An adult} breeder {A breeder} other {The queen}} ' +
        '{hatched, select, true {hatches} other {appears}} in {room}.',
      { kind, hatched, room: theRoom(game, room) },
    ),
  'intruder-moved': ({ kind, room, retreats }, game) =>
    msg(
      '{kind, select, larva {The larva} adult {The adult} breeder {The breeder} other {The queen}} {retreats, select, true {retreats} other {prowls}} into {room}.',
      {
        kind,
        retreats,
        room: theRoom(game, room),
      },
    ),
  'intruder-attacked': ({ kind, seat }, game) =>
    msg('{kind, select, larva {The larva} adult {The adult} breeder {The breeder} other {The queen}} attacks {name}.', {
      kind,
      name: game.name(seat),
    }),
  'intruder-damaged': ({ kind, amount, cause }) =>
    msg(
      '{kind, select, larva {The larva} adult {The adult} breeder {The breeder} other {The queen}} takes {amount} damage from {source}.',
      { kind, amount, source: source(cause) },
    ),
  'intruder-killed': ({ kind, seat }, game) =>
    seat === null
      ? msg('{kind, select, larva {The larva} adult {The adult} breeder {The breeder} other {The queen}} dies.', {
          kind,
        })
      : msg(
          '{name} kills {kind, select, larva {the larva} adult {the adult} breeder {the breeder} other {the queen}}.',
          { name: game.name(seat), kind },
        ),

  'turret-fired': ({ room, seat }, game) =>
    seat === undefined
      ? msg('The turret in {room} fires at an intruder.', { room: theRoom(game, room) })
      : msg('The turret in {room} fires at {name}.', { room: theRoom(game, room), name: game.name(seat) }),
  'turret-set': ({ seat, room, status }, game) =>
    msg('{name} sets the turret in {room} to {status, select, green {green} yellow {yellow} other {red}}.', {
      name: game.name(seat),
      room: theRoom(game, room),
      status,
    }),
  'turret-damaged': ({ room }, game) => msg('The turret in {room} is damaged.', { room: theRoom(game, room) }),
  'turret-destroyed': ({ room }, game) => msg('The turret in {room} is destroyed.', { room: theRoom(game, room) }),
  fire: ({ room, burning }, game) =>
    msg('{burning, select, true {Fire breaks out in {room}.} other {The fire in {room} goes out.}}', {
      burning,
      room: theRoom(game, room),
    }),
  repaired: ({ seat, room }, game) =>
    msg('{name} repairs the malfunction in {room}.', { name: game.name(seat), room: theRoom(game, room) }),
  pumped: ({ seat }, game) => msg('{name} runs the pumps.', { name: game.name(seat) }),
  water: ({ gauge, change }) =>
    msg('The water gauge {rises, select, true {rises} other {falls}} to {gauge}.', { rises: change > 0, gauge }),
  flood: ({ level }) => msg('Level {level} floods.', { level }),
  'driven-out': () => msg('The water drives the brood towards the loudest room.'),

  searched: ({ seat, room, left }, game) =>
    left.length === 0
      ? msg('{name} searches {room}.', { name: game.name(seat), room: theRoom(game, room) })
      : msg('{name} searches {room}, and discards {items}.', {
          name: game.name(seat),
          room: theRoom(game, room),
          items: left.map((item) => theItem(game, item)),
        }),
  gained: ({ seat, item, colour = 'red' }, game) =>
    item
      ? msg('{name} takes {item}.', { name: game.name(seat), item: theItem(game, item) })
      : msg('{name} takes {colour, select, red {a red item} yellow {a yellow item} other {a green item}}.', {
          name: game.name(seat),
          colour,
        }),
  identified: ({ item }, game) => msg('It is {item}.', { item: theItem(game, item) }),
  dropped: ({ seat, item }, game) => msg('{name} drops {item}.', { name: game.name(seat), item: theItem(game, item) }),
  used: ({ seat, item }, game) => msg('{name} uses {item}.', { name: game.name(seat), item: theItem(game, item) }),
  unlocked: () => msg('Its locker opens.'),
  crafted: ({ seat, item }, game) => msg('{name} crafts {item}.', { name: game.name(seat), item: theItem(game, item) }),
  reloaded: ({ seat, item, ammo }, game) =>
    msg('{name} loads {item} to {ammo} ammo.', { name: game.name(seat), item: theItem(game, item), ammo }),
  traded: ({ seat, partner, agreed }, game) =>
    msg('{name} and {partner} {agreed, select, true {trade} other {do not trade}}.', {
      name: game.name(seat),
      partner: game.name(partner),
      agreed,
    }),

  studied: ({ seat }, game) => msg('{name} studies a specimen.', { name: game.name(seat) }),
  called: ({ seat }, game) => msg('{name} sends the distress call.', { name: game.name(seat) }),
  'winch-freed': ({ seat }, game) => msg('{name} frees the winch.', { name: game.name(seat) }),
  boarded: ({ seat }, game) => msg('{name} boards the bell.', { name: game.name(seat) }),
  'bell-rose': ({ seats }, game) =>
    msg('The bell rises with {names}.', { names: seats.map((seat) => game.name(seat)) }),
  'objective-swapped': ({ from, to }, { derived: { objectives } }) =>
    msg('“{from}” is swapped for “{to}”.', { from: must(objectives[from]).title, to: must(objectives[to]).title }),
  'station-lost': () => msg('The sea takes the station.'),
  judged: ({ winners }, game) =>
    msg('{count, plural, =0 {Nobody wins} one {{names} wins} other {{names} win}}.', {
      count: winners.length,
      names: winners.map((seat) => game.name(seat)),
    }),
};

/** The events of the base game by type, for `game.emit`. */
export const baseEvents = Object.fromEntries(Object.entries(WORDING).map(([type, word]) => [type, { type, word }])) as {
  readonly [Type in keyof DiveEvents]: EventKind<Brinelock, DiveEvents[Type]>;
};

/** Emits one of the base game's events. */
export function report<Type extends keyof DiveEvents>(
  game: Dive,
  type: Type,
  data: DiveEvents[Type],
  audience?: readonly Seat[],
): void {
  game.emit(baseEvents[type], data, audience);
}
