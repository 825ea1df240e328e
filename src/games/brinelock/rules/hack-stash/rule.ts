import {
  defineRule,
  done,
  goto,
  listed,
  msg,
  must,
  option,
  term,
  type Rule,
  type Seat,
} from '../../../../kernel/vocabulary.ts';
import {
  brinelock,
  cardOfRoom,
  COLOURS,
  crewOf,
  distance,
  drawItems,
  giveCards,
  isFaceUp,
  isInside,
  roomAt,
  ROOMS,
  theRoom,
  type Brinelock,
  type Colour,
  type Dive,
  type Hint,
  type RoomId,
} from '../../vocabulary.ts';
import { CREDIT } from '../credits.ts';
import { deepHack } from '../deep-hack/rule.ts';
import { scene } from './scene.ts';

export interface HackStashOptions {
  cost: number;
}

/** A hack whose reward has not been taken. */
interface Reward {
  seat: Seat;
  room: RoomId;
}

interface Stash {
  room: RoomId;
  colours: Colour[];
  /** Who may pick it up. */
  seats: Seat[];
}

interface Stashes {
  stashes: Stash[];
  owed: Reward[];
}

const PAIRS = COLOURS.flatMap((first, index) => COLOURS.slice(index + 1).map((second) => [first, second]));

/** The key of a stash's cards among those that the world keeps aside. */
const keyOf = (room: RoomId): string => `stash ${room}`;

const stashIn = (game: Dive, room: RoomId): Stash | undefined =>
  game.rule(hackStash).state.stashes.find((stash) => stash.room === room);

function roomsFor(game: Dive, { seat, room: hacked }: Reward): RoomId[] {
  return ROOMS.filter(
    (room) =>
      room !== hacked &&
      isFaceUp(roomAt(game, room)) &&
      cardOfRoom(game, room).terminal &&
      !stashIn(game, room)?.seats.includes(seat),
  );
}

const marked = brinelock.event<Reward & { colours?: readonly Colour[] }>(
  'stash-marked',
  ({ seat, room, colours }, game) =>
    colours
      ? msg(
          '{name} stashes {first, select, red {a red} yellow {a yellow} other {a green}} and ' +
            '{second, select, red {a red} yellow {a yellow} other {a green}} item in {room}.',
          {
            name: game.name(seat),
            first: must(colours[0]),
            second: must(colours[1]),
            room: theRoom(game, room),
          },
        )
      : msg('{name} gains the right to the stash in {room}.', { name: game.name(seat), room: theRoom(game, room) }),
);
const opened = brinelock.event<Reward>('stash-opened', ({ seat }, game) =>
  msg('{name} opens the stash.', { name: game.name(seat) }),
);

type Naming = { type: 'no-stash' } | { type: 'stash'; room: RoomId; colours?: Colour[] };

const stashQuestion = brinelock.question<Reward, Naming>('stash', {
  prompt: () => msg('Your hack lets you stash two items in another room with a terminal.'),
  choices: (game, reward) => [
    ...roomsFor(game, reward).flatMap((room): Naming[] =>
      stashIn(game, room) ? [{ type: 'stash', room }] : PAIRS.map((colours) => ({ type: 'stash', room, colours })),
    ),
    { type: 'no-stash' },
  ],
  describe(game, _reward, choice) {
    if (choice.type === 'no-stash') return { label: msg('Give up the reward') };
    const { room, colours } = choice;
    const label = colours
      ? msg('Stash {colours} in {room}', { colours: colours.map(term), room: theRoom(game, room) })
      : msg('Share the right to the stash in {room}', { room: theRoom(game, room) });
    return { label, room };
  },
});

/** Where the first reward that can be taken now is among those owed; -1 if there is none. */
function nextDue(game: Dive): number {
  const { owed } = game.rule(hackStash).state;
  return owed.findIndex((reward) => isInside(game, reward.seat) && roomsFor(game, reward).length > 0);
}

const rewarding = brinelock
  .frame('stash-rewards')
  .step('ask', (game) => {
    const reward = game.rule(hackStash).state.owed[nextDue(game)];
    return reward ? stashQuestion({ ...reward }) : done;
  })
  .step('mark', (game, _fields, choice) => {
    const { owed, stashes } = game.rule(hackStash).state;
    const { seat } = must(owed.splice(nextDue(game), 1)[0]);
    if (choice.type === 'no-stash') return goto('ask');
    const { room, colours } = choice;
    if (colours) {
      stashes.push({ room, colours: [...colours], seats: [] });
      game.world.aside[keyOf(room)] = colours.flatMap((colour) => drawItems(game, colour, 1));
    }
    must(stashIn(game, room)).seats.push(seat);
    game.emit(marked, { seat, room, colours });
    return goto('ask');
  });

const openStash = brinelock.action<{ type: 'open-stash' }>({
  type: 'open-stash',
  label: msg('Open the stash'),
  traits: { cost: (game) => game.rule(hackStash).options.cost },
  offer: (game, seat) => (stashIn(game, crewOf(game, seat).room)?.seats.includes(seat) ? [{ type: 'open-stash' }] : []),
  whyNot: (game, seat) => stashIn(game, crewOf(game, seat).room) && msg('Only a hacker who has named this room may.'),
  describe: (game, seat) => ({
    label: msg('Open the stash'),
    room: crewOf(game, seat).room,
    detail: msg('Take both its items.'),
  }),
  perform(game, seat) {
    const { room } = crewOf(game, seat);
    const { state } = game.rule(hackStash);
    const { [keyOf(room)]: cards = [], ...others } = game.world.aside;
    game.world.aside = others;
    state.stashes = state.stashes.filter((stash) => stash.room !== room);
    game.emit(opened, { seat, room });
    giveCards(game, seat, cards);
  },
});

function hintsFor(game: Dive, seat: Seat, { stashes, owed }: Stashes): Hint[] {
  const { room: here } = crewOf(game, seat);
  const toName = owed.flatMap((reward) => (reward.seat === seat ? roomsFor(game, reward) : []));
  const toOpen = stashes.filter(({ seats }) => seats.includes(seat));
  return [
    ...game.rule(deepHack).state.open.map((room): Hint => ({ type: 'goal', choice: 'hack', room, worth: 26 })),
    ...toName.map((room): Hint => ({
      type: 'choice',
      choice: { type: 'stash', room },
      worth: 20 - distance(game, here, room),
    })),
    ...toOpen.map(({ room }): Hint => ({ type: 'goal', choice: 'open-stash', room, worth: 45 })),
  ];
}

export const hackStash: Rule<Brinelock, HackStashOptions, Stashes> = defineRule(brinelock, {
  id: 'hack-stash',
  title: 'Hackers’ stashes',
  text: msg(
    'After a successful hack, name another room with a terminal and two item decks. The top card of each goes there, ' +
      'unseen, and only you may pick the two up, for {cost, plural, one {# card} other {# cards}}. A hacker who ' +
      'names the same room gains the same right, and the first to use it keeps the cards.',
  ),
  credit: CREDIT,
  sourceHeading: 'Deep-hacking in semi Co-op',
  rulings: [
    msg('Naming a room that has a stash adds no cards, and any number may join.'),
    msg('Nobody names a room where they already have that right.'),
    msg('The room must be face up. If there is none, the reward waits until there is.'),
  ],
  needs: ['deep-hack'],
  modes: ['semi-co-op'],
  options: { cost: option.integer('Cards to open a stash', 1, 0, 3) },
  state: (): Stashes => ({ stashes: [], owed: [] }),
  on: {
    hacked: ({ seat, room }, { state }) => void state.owed.push({ seat, room }),
    turnEnded(_args, { game, state }) {
      if (state.owed.length > 0 && nextDue(game) >= 0) game.push(rewarding({}));
    },
  },
  actions: [openStash],
  frames: [rewarding, stashQuestion],
  markers: ({ game, state }) => [
    ...state.stashes.map(({ room, colours, seats }) => ({
      place: { room },
      glyph: 'S',
      icon: 'stash',
      label: msg('Stash ({colours}) for {names}', {
        colours: colours.map(term),
        names: listed(
          seats.map((seat) => game.name(seat)),
          'or',
        ),
      }),
    })),
    ...state.owed
      .filter(({ seat }) => isInside(game, seat))
      .map(({ seat }) => ({ place: { seat }, glyph: 'S', icon: 'stash', label: msg('A stash still to name') })),
  ],
  hints: ({ game, state }, seat) => hintsFor(game, seat, state),
  scene,
  table: { page: 'hacking' },
});
