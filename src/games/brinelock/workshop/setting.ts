import { msg, type Text } from '../../../kernel/index.ts';
import type { Offered, Setting } from '../../../workshop/index.ts';
import { brinelock, type Brinelock, type Dive } from '../base/kit.ts';
import { ROOMS } from '../base/layout.ts';
import { findIntruder } from '../base/station.ts';
import type { DivePreview } from '../base/view-types.ts';
import { theItem, theRoom } from '../base/words.ts';
import { BASE_NUMBERS } from '../content/base-numbers.ts';
import { risksOf } from './foresight.ts';
import { ICONS } from './icons.ts';
import { MOST } from './limits.ts';
import { expectedWorth } from './worth.ts';

function theIntruder(game: Dive, id: number): Text {
  const intruder = findIntruder(game, id);
  if (!intruder) return msg('an intruder that is gone');
  return msg('{kind, select, larva {the larva} adult {the adult} breeder {the breeder} other {the queen}} in {room}', {
    kind: intruder.kind,
    room: theRoom(game, intruder.room),
  });
}

/** The piece on the board that a choice is tapped on. */
function pieceOf({ target }: Offered): Pick<DivePreview, 'room' | 'seat' | 'intruder'> {
  if (!target || target.noun === 'card') return {};
  return { [{ place: 'room', player: 'seat', intruder: 'intruder' }[target.noun]]: target.thing };
}

export const setting: Setting<Brinelock> = {
  kit: brinelock,
  modes: ['solo', 'co-op', 'semi-co-op'],
  numbers: BASE_NUMBERS,
  nouns: {
    player: {
      one: msg('crew member'),
      most: 5,
      name: (game, seat) => game.name(seat),
      place: (_game, seat) => ({ seat }),
    },
    place: { one: msg('room'), most: ROOMS.length, name: theRoom, place: (_game, room) => ({ room }) },
    intruder: { one: msg('intruder'), most: MOST.intruders, name: theIntruder },
    card: { one: msg('item'), most: MOST.items, name: theItem },
  },
  icons: ICONS,
  periods: {
    turn: { says: msg('turn'), of: ({ world }) => world.turn },
    round: { says: msg('round'), of: ({ world }) => world.round },
    game: { says: msg('game'), of: () => 0 },
  },
  round: ({ world }) => world.round,
  teamOf: (game, seat) => (game.mode === 'semi-co-op' ? [seat] : game.seats),
  preview: (game, seat, offered) => ({
    label: offered.label,
    ...pieceOf(offered),
    risks: risksOf(game, seat, offered.outlooks),
    worth: expectedWorth(game, seat, offered.outlooks),
  }),
};
