import { defineRule, msg, must, option, type Rule, type Seat } from '../../../../kernel/vocabulary.ts';
import {
  baseEvents,
  brinelock,
  crewIn,
  crewOf,
  EVERYONE,
  isInside,
  layDown,
  SHARED_MODES,
  theItem,
  type Brinelock,
  type Dive,
  type Hint,
  type ItemId,
  type RoomId,
} from '../../vocabulary.ts';
import { CREDIT } from '../credits.ts';
import { scene } from './scene.ts';

export interface CarefulDropOptions {
  cost: '1' | 'free';
}

const LETTERS = 'ABCDEFGHIJKLMNOPQRSTUVWXYZ';

/** The first letter that is not in use. After Z come A2, B2 and so on. */
export function freeLetter(inUse: readonly (string | undefined)[]): string {
  for (let index = 0; ; index++) {
    const lap = Math.floor(index / LETTERS.length);
    const letter = LETTERS.charAt(index % LETTERS.length) + (lap > 0 ? lap + 1 : '');
    if (!inUse.includes(letter)) return letter;
  }
}

function markersInUse({ world }: Dive): string[] {
  const markers: string[] = [];
  for (const { floor } of world.rooms) for (const { marker } of floor) if (marker) markers.push(marker);
  return markers;
}

const itemPutDown = brinelock.event<{ seat: Seat; room: RoomId; marker: string; item?: ItemId }>(
  'put-down',
  ({ seat, marker, item }, game) =>
    item
      ? msg('{name} puts {item} down, under marker {marker}.', {
          name: game.name(seat),
          item: theItem(game, item),
          marker,
        })
      : msg('{name} puts an item down, under marker {marker}.', { name: game.name(seat), marker }),
);

const isFree = (game: Dive): boolean => game.rule(carefulDrop).options.cost === 'free';

/** The item goes by its place among the seat's, since what it is stays a secret from those elsewhere. */
const putDown = brinelock.action<{ type: 'put-down'; slot: number }>({
  type: 'put-down',
  label: msg('Put down'),
  traits: { cost: (game) => (isFree(game) ? 0 : 1), free: isFree },
  offer: (game, seat) => crewOf(game, seat).items.map((_, slot) => ({ type: 'put-down', slot })),
  describe(game, seat, { slot }) {
    const { id } = must(crewOf(game, seat).items[slot]);
    return {
      label: msg('Put {item} down', { item: theItem(game, id) }),
      item: id,
      detail: msg('It stays here, and a weapon keeps its ammo.'),
    };
  },
  perform(game, seat, { slot }) {
    const { room, items } = crewOf(game, seat);
    const item = must(items.splice(slot, 1)[0]);
    const marker = freeLetter(markersInUse(game));
    const isPublic = item.known === EVERYONE;
    layDown(game, room, item, marker);
    game.emit(itemPutDown, { seat, room, marker, item: isPublic ? item.id : undefined });
    if (!isPublic) game.emit(baseEvents.identified, { item: item.id }, crewIn(game, room));
  },
});

/** One who boards ahead of their side leaves a loaded weapon for those who must wait for the bell. */
function hintsFor(game: Dive, seat: Seat): Hint[] {
  if (!game.world.bell.winchFree || !SHARED_MODES.includes(game.mode)) return [];
  const slot = crewOf(game, seat).items.findIndex(({ ammo }) => ammo > 0);
  const isAwaited = game.seats.some((other) => other !== seat && isInside(game, other));
  return slot >= 0 && isAwaited ? [{ type: 'parting', choice: { type: 'put-down', slot } }] : [];
}

export const carefulDrop: Rule<Brinelock, CarefulDropOptions> = defineRule(brinelock, {
  id: 'careful-drop',
  title: 'Careful drop',
  text: msg(
    '{cost, select, free {For no card and no action} other {For 1 card}}, put an item down under a lettered marker. ' +
      'It stays in the room, and a weapon keeps its ammo.',
  ),
  credit: CREDIT,
  sourceHeading: 'Dropping items carefully',
  rulings: [
    msg('Each action puts down one item.'),
    msg('A light item is known to whoever put it down, and to anyone in the room.'),
  ],
  needs: ['pick-up'],
  options: { cost: option.oneOf('Cost: one card, or no card and no action', ['1', 'free']) },
  actions: [putDown],
  hints: ({ game }, seat) => hintsFor(game, seat),
  scene,
  print: {
    tokens: [
      {
        title: 'Dropped-item markers: one for the room, one for the card',
        label: 'Dropped',
        colour: 'brass',
        glyphs: 'ABCDEFGH',
        copies: 2,
      },
    ],
  },
  table: { page: 'items' },
});
