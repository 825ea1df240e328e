import { msg } from '../../../kernel/index.ts';
import type { Setting } from '../../../workshop/index.ts';
import { paintedWith } from '../arena/index.ts';
import { fighterOf, sideOf } from '../base/fighters.ts';
import { slagpit, type Slagpit } from '../base/kit.ts';
import { cardName, placeName } from '../base/wording.ts';
import { BASE_NUMBERS } from '../content/base-numbers.ts';
import { GAME_MODES } from '../content/modes.ts';
import { hintOnStanding } from './hints.ts';
import { warnOfEnding } from './notes.ts';
import { PICTURES } from './pictures.ts';
import { previewOf } from './preview.ts';

export const setting: Setting<Slagpit> = {
  kit: slagpit,
  modes: GAME_MODES.map(({ id }) => id),
  numbers: BASE_NUMBERS,
  nouns: {
    player: {
      one: msg('fighter'),
      most: 8,
      name: (game, seat) => game.name(seat),
      place: (game, seat) => fighterOf(game, seat).square ?? undefined,
    },
    place: { one: msg('square'), most: 64 * 64, name: placeName, place: (_game, square) => square },
    card: { one: msg('card'), most: 64, name: (game, card) => msg('the {card}', { card: cardName(game, card) }) },
  },
  icons: PICTURES,
  periods: {
    turn: { says: msg('turn'), of: ({ world }) => world.turn.number },
    round: { says: msg('round'), of: ({ world }) => world.round },
    life: { says: msg('life'), of: (game, seat) => (seat === undefined ? 0 : fighterOf(game, seat).deaths) },
    game: { says: msg('game'), of: () => 0 },
  },
  tide: msg('pour'),
  round: ({ world }) => world.round,
  teamOf: (game, seat) => game.seats.filter((other) => sideOf(game, other) === sideOf(game, seat)),
  painted: ({ content }, mark) => paintedWith(content.arena, mark),
  preview: previewOf,
  anticipate(site, moment, reaction) {
    if (moment === 'turn-ends') warnOfEnding(site, reaction);
    if (moment !== 'game-starts') hintOnStanding(site, reaction);
  },
};
