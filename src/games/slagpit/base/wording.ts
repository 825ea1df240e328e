import { listed, msg, term, type Text } from '../../../kernel/index.ts';
import { squareName, TEAM_COLOURS, type Square, type Team } from '../arena/index.ts';
import type { Card } from '../content/content.ts';
import { seatAt } from './fighters.ts';
import type { Bout } from './kit.ts';
import type { Healing } from './terms.ts';
import type { Side } from './world.ts';

/** What players call a square of this bout's arena, such as "B2". */
export const placeName = (game: Bout, square: Square): string => squareName(game.content.arena, square);
/** A team's colour, such as `red`. */
export const colourOf = (team: Team): string => TEAM_COLOURS[team] ?? '';

/** A card's name, in lower case. */
export function cardName({ derived: { items } }: Bout, card: Card): Text {
  return term((items.weapons[card] ?? items.gear[card])?.name ?? card);
}

/** "A plate and a medkit", in lower case. */
export function someCards(game: Bout, cards: readonly Card[]): Text {
  return listed(cards.map((card) => msg('a {card}', { card: cardName(game, card) })));
}

/** "Red team", or in a free-for-all the fighter's name. */
export function sideName(game: Bout, side: Side): Text {
  return game.content.teams > 0
    ? msg('{colour, select, red {Red team} blue {Blue team} green {Green team} other {Yellow team}}', {
        colour: colourOf(side),
      })
    : game.name(side);
}

/** Some healing in words, such as "1 health and 1 speed". */
export function healingName({ health, speed }: Healing): Text {
  if (speed === 0) return msg('{health} health', { health });
  return health === 0 ? msg('{speed} speed', { speed }) : msg('{health} health and {speed} speed', { health, speed });
}

/** Whoever or whatever is on a square, or else the square. */
export function targetName(game: Bout, square: Square): Text {
  const seat = seatAt(game, square);
  if (seat !== undefined) return game.name(seat);
  const place = placeName(game, square);
  return game.world.barrels.includes(square) ? msg('the barrel on {place}', { place }) : place;
}
