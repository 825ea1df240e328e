import { msg, term, type Text } from '../../../../kernel/index.ts';
import { units, blank, type Word } from '../../../../workshop/index.ts';
import { blast, setFire } from '../../base/fire.ts';
import type { Dive } from '../../base/kit.ts';
import { turnUp } from '../../base/move.ts';
import { addNoise, hush } from '../../base/noise.ts';
import { cardOfRoom, isFaceUp, roomAt } from '../../base/station.ts';
import { destroyTurret } from '../../base/turrets.ts';
import { theRoom } from '../../base/words.ts';
import type { RoomId } from '../../base/world.ts';
import { MOST } from '../limits.ts';
import { actorOf, amount, onePlayer, rooms, tell, word, type Here, type Reads } from './common.ts';

export function eachRoom(env: Here, where: Reads<readonly RoomId[]>, act: (room: RoomId) => void): void {
  for (const room of where(env)) if (!env.game.outcome) act(room);
}

function plain(id: string, says: string, act: (game: Dive, room: RoomId) => void, about?: Text): Word {
  return word({
    id,
    kind: 'effect',
    says,
    about,
    blanks: { where: rooms },
    make:
      ({ where }) =>
      (env) =>
        eachRoom(env, where, (room) => act(env.game, room)),
  });
}

function byAmount(
  id: string,
  says: string,
  act: (env: Here, room: RoomId, amount: number) => void,
  about?: Text,
): Word {
  return word({
    id,
    kind: 'effect',
    says,
    about,
    blanks: { where: rooms, amount },
    make: (blanks) => (env) => {
      const count = blanks.amount(env);
      if (count > 0) eachRoom(env, blanks.where, (room) => act(env, room, count));
    },
  });
}

/** Turning a room up sets these by its token, so nothing can be put there sooner. */
const FACE_UP = msg('Only in a room that is face up.');

function fitting(
  id: string,
  says: string,
  part: 'malfunction' | 'slime',
  isThere: boolean,
  told: (room: Text) => Text,
): Word {
  const act = (game: Dive, room: RoomId): void => {
    const there = roomAt(game, room);
    if (!isFaceUp(there) || there[part] === isThere) return;
    there[part] = isThere;
    tell(game, 'room-changed', { room, [part]: isThere }, () => told(theRoom(game, room)));
  };
  return plain(id, says, act, FACE_UP);
}

function restock({ game }: Here, room: RoomId, added: number): void {
  const there = roomAt(game, room);
  if (!isFaceUp(there) || !cardOfRoom(game, room).colour || there.searches >= MOST.searches) return;
  const searches = (there.searches = Math.min(MOST.searches, there.searches + added));
  tell(game, 'room-changed', { room, searches }, () =>
    msg('There {searches, plural, one {is # search} other {are # searches}} left in {room}.', {
      searches,
      room: theRoom(game, room),
    }),
  );
}

export const ROOM_EFFECTS: readonly Word[] = [
  byAmount(
    'add-noise',
    `add ${units('amount', 'noise token', 'noise tokens')} to {where}`,
    ({ game }, room, tokens) => {
      const added = Math.min(tokens, MOST.noise - roomAt(game, room).noise);
      if (added > 0) addNoise(game, room, added);
    },
  ),
  plain(
    'clear-noise',
    'clear the noise from {where}',
    (game, room) => roomAt(game, room).noise > 0 && hush(game, room),
  ),
  byAmount(
    'blast',
    'blast {where} for {amount}',
    (env, room, damage) => blast(env.game, room, damage, actorOf(env)),
    msg('Like a grenade, it hurts all who are there, and any turret. The crew member gets the kills.'),
  ),
  plain(
    'start-fire',
    'set fire to {where}',
    (game, room) => setFire(game, room, true),
    msg('A flooded room never burns.'),
  ),
  plain('put-out-fire', 'put out any fire in {where}', (game, room) => setFire(game, room, false)),
  fitting('break', 'put a malfunction in {where}', 'malfunction', true, (room) =>
    msg('A malfunction strikes {room}.', { room }),
  ),
  fitting('repair', 'clear any malfunction from {where}', 'malfunction', false, (room) =>
    msg('The malfunction in {room} is gone.', { room }),
  ),
  fitting('slime-room', 'fill {where} with slime', 'slime', true, (room) => msg('Slime fills {room}.', { room })),
  fitting('clean-room', 'clear any slime from {where}', 'slime', false, (room) =>
    msg('The slime in {room} is gone.', { room }),
  ),
  byAmount(
    'restock',
    `add ${units('amount', 'search', 'searches')} to {where}`,
    restock,
    msg('Only to a face-up room that has items.'),
  ),
  word({
    id: 'put-turret',
    kind: 'effect',
    says: 'put a {status} turret in {where}',
    about: msg('Only in a room that is face up. A turret that is there already takes the colour.'),
    blanks: {
      status: blank.pick(msg('colour'), { yellow: term('yellow'), red: term('red'), green: term('green') }),
      where: rooms,
    },
    make:
      ({ status, where }) =>
      (env) =>
        eachRoom(env, where, (room) => {
          const { game } = env;
          const there = roomAt(game, room);
          if (!isFaceUp(there) || there.turret?.status === status) return;
          there.turret = { status, damage: there.turret?.damage ?? 0 };
          tell(game, 'room-changed', { room, status }, () =>
            msg(
              '{status, select, green {A green turret} yellow {A yellow turret} other {A red turret}} guards {room}.',
              { status, room: theRoom(game, room) },
            ),
          );
        }),
  }),
  plain('destroy-turret', 'destroy any turret in {where}', destroyTurret),
  word({
    id: 'turn-up',
    kind: 'effect',
    says: 'let {who} turn up {where}',
    about: msg('From anywhere, without entering. Its token is resolved.'),
    blanks: { who: onePlayer, where: rooms },
    make:
      ({ who, where }) =>
      (env) => {
        const seat = who(env);
        if (seat !== undefined) eachRoom(env, where, (room) => turnUp(env.game, seat, room));
      },
  }),
];
