import { capitalised } from '../../../kernel/index.ts';
import { squareName, TEAM_COLOURS, type Square, type Team } from '../arena/index.ts';
import type { Card } from '../content/content.ts';
import { seatAt } from './fighters.ts';
import type { Bout } from './kit.ts';
import type { Healing } from './terms.ts';
import type { Side } from './world.ts';

/** `a, b and c` */
export function listed(items: readonly string[]): string {
  return items.length < 2 ? items.join('') : `${items.slice(0, -1).join(', ')} and ${items.at(-1)}`;
}

export const placeName = (game: Bout, square: Square): string => squareName(game.content.arena, square);
export const colourOf = (team: Team): string => TEAM_COLOURS[team] ?? '';

export function cardName({ derived: { items } }: Bout, card: Card): string {
  return (items.weapons[card] ?? items.gear[card])?.name ?? card;
}

/** `Red team`, or in a free-for-all the fighter's name. */
export function sideName(game: Bout, side: Side): string {
  return game.content.teams > 0 ? `${capitalised(colourOf(side))} team` : game.name(side);
}

/** `1 health and 1 speed` */
export function healingName({ health, speed }: Healing): string {
  return listed([health > 0 && `${health} health`, speed > 0 && `${speed} speed`].filter((gain) => gain !== false));
}

/** Whoever or whatever is on a square, or else the square. */
export function targetName(game: Bout, square: Square): string {
  const seat = seatAt(game, square);
  if (seat !== undefined) return game.name(seat);
  return `${game.world.barrels.includes(square) ? 'the barrel on ' : ''}${placeName(game, square)}`;
}
