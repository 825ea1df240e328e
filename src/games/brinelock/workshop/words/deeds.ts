import { msg, type Text } from '../../../../kernel/index.ts';
import type { Word } from '../../../../workshop/index.ts';
import { word } from './common.ts';
import { attacking, moving, ofType, usingItem, withEffect, type Doing } from './doings.ts';

const BY_CARD = msg('Cards and items that do this are forbidden too.');

function deed(id: string, says: string, doing: Doing, more: readonly string[] = [], about?: Text): Word {
  return word({
    id,
    kind: 'deed',
    says,
    about,
    gives: [...more, 'here', 'player'],
    make:
      (_blanks, { parts }) =>
      (isForbidden, why) =>
        parts.modify('forbidden', (before, { seat, choice }, rule) => {
          const roles = before === undefined ? doing(rule.game, seat, choice) : undefined;
          return roles && isForbidden(rule, roles) ? why : before;
        }),
  });
}

const carefully: Doing = (...terms) => {
  const roles = moving(...terms);
  return roles?.careful === 1 ? roles : undefined;
};
const INTO = msg('“This room” is the one that they would enter. Cards that move are forbidden too.');

export const DEEDS: readonly Word[] = [
  deed('moving', 'moving into a room', moving, [], INTO),
  deed('moving-carefully', 'moving carefully into a room', carefully, [], INTO),
  deed('searching', 'searching', withEffect('search'), [], BY_CARD),
  deed(
    'shooting',
    'shooting',
    attacking((isShot) => isShot),
    ['intruder', 'card'],
    BY_CARD,
  ),
  deed(
    'striking',
    'melee',
    attacking((isShot) => !isShot),
    ['intruder'],
    BY_CARD,
  ),
  deed('healing', 'healing', withEffect('heal'), [], BY_CARD),
  deed('reloading', 'reloading', withEffect('reload'), [], BY_CARD),
  deed('repairing', 'repairing', withEffect('repair'), [], BY_CARD),
  deed('luring', 'making noise on purpose', withEffect('lure'), [], BY_CARD),
  deed('setting-turrets', 'setting a turret', withEffect('set-turret'), [], BY_CARD),
  deed('using-rooms', 'taking a room’s action', ofType('room-action')),
  deed('using-items', 'using an item', usingItem, ['card']),
  deed('playing-cards', 'playing a card for its effect', ofType('play-card')),
  deed('picking-up', 'picking up a heavy item', ofType('pick-up')),
  deed('trading', 'starting a trade', ofType('trade')),
  deed('boarding', 'boarding the bell', withEffect('board')),
];
