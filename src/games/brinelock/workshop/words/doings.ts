// What a choice of a turn amounts to, whether a basic action, a card or an item brings it about.
import type { Choice, Seat } from '../../../../kernel/index.ts';
import type { Roles } from '../../../../workshop/index.ts';
import { itemUsedBy, traitsOf } from '../../base/action.ts';
import type { Aim } from '../../base/effects/handler.ts';
import type { Dive } from '../../base/kit.ts';
import { crewOf } from '../../base/station.ts';
import type { Effect } from '../../content/schema.ts';

/** The roles of a choice, if it is such a doing. */
export type Doing = (game: Dive, seat: Seat, choice: Choice & Aim) => Roles | undefined;

export const inOwnRoom = (game: Dive, seat: Seat): Roles => ({ player: seat, here: crewOf(game, seat).room });

const effectOf = (game: Dive, seat: Seat, choice: Choice): Effect | undefined =>
  traitsOf(game, choice).effect?.(game, seat, choice);

export const ofType =
  (type: string): Doing =>
  (game, seat, choice) =>
    choice.type === type ? inOwnRoom(game, seat) : undefined;

export const withEffect =
  (kind: Effect['kind']): Doing =>
  (game, seat, choice) =>
    effectOf(game, seat, choice)?.kind === kind ? inOwnRoom(game, seat) : undefined;

export const moving: Doing = (game, seat, choice) => {
  const effect = effectOf(game, seat, choice);
  return effect?.kind === 'move' ? { player: seat, here: choice.room, careful: Number(!!effect.careful) } : undefined;
};

export const attacking =
  (fits: (isShot: boolean) => boolean): Doing =>
  (game, seat, choice) => {
    const { intruder, weapon: card } = choice;
    const isAttack = effectOf(game, seat, choice)?.kind === 'attack' && fits(card !== undefined);
    return isAttack ? Object.assign(inOwnRoom(game, seat), { intruder, card }) : undefined;
  };

export const usingItem: Doing = (game, seat, choice) => {
  const card = itemUsedBy(game, choice);
  return card === undefined ? undefined : Object.assign(inOwnRoom(game, seat), { card });
};
