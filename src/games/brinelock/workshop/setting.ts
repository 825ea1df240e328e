import { msg } from '../../../kernel/index.ts';
import type { Setting } from '../../../workshop/index.ts';
import { brinelock, type Brinelock } from '../base/kit.ts';
import { ROOMS } from '../base/layout.ts';
import { theRoom } from '../base/words.ts';
import { BASE_NUMBERS } from '../content/base-numbers.ts';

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
  },
  icons: {},
  periods: {
    turn: { says: msg('turn'), of: ({ world }) => world.turn },
    round: { says: msg('round'), of: ({ world }) => world.round },
    game: { says: msg('game'), of: () => 0 },
  },
  round: ({ world }) => world.round,
  teamOf: (game, seat) => (game.mode === 'semi-co-op' ? [seat] : game.seats),
  preview: (_game, _seat, { label, outlooks }) => ({
    label,
    risks: outlooks.map(({ text, chance }) => ({ label: text, chance })),
  }),
};
