import { msg, term, type Text } from '../../../../kernel/index.ts';
import { blank, type Word } from '../../../../workshop/index.ts';
import { intruderAttack } from '../../base/intruder-attack.ts';
import { broodSize, spawnIntruder } from '../../base/brood.ts';
import { damageIntruder, moveIntruder, placeIntruder, removeIntruder } from '../../base/intruders.ts';
import { retreatIntruder } from '../../base/intruders.ts';
import type { Dive } from '../../base/kit.ts';
import { distance, exitsOf, findIntruder } from '../../base/station.ts';
import { theRoom } from '../../base/words.ts';
import type { Intruder, RoomId } from '../../base/world.ts';
import { INTRUDER_KINDS, type IntruderKind } from '../../content/schema.ts';
import { MOST } from '../limits.ts';
import {
  actorOf,
  allows,
  amount,
  intruders,
  kinds,
  oneIntruder,
  oneKind,
  oneRoom,
  rooms,
  tell,
  word,
} from './common.ts';
import type { Here, Reads } from './common.ts';
import { eachRoom } from './room-effects.ts';

const bareNames = Object.fromEntries(INTRUDER_KINDS.map((kind) => [kind, term(kind)])) as Record<IntruderKind, Text>;
const bareKinds = blank.optional(blank.many(blank.pick(msg('kind'), bareNames)));
const EVERY = 'every {kinds, select, none {intruder} other {{kinds}}}';

/** An earlier effect may have taken any of them off the board. */
function each(env: Here, which: Reads<readonly number[]>, act: (intruder: Intruder) => void): void {
  for (const id of which(env)) {
    const intruder = findIntruder(env.game, id);
    if (intruder) act(intruder);
  }
}

function plain(id: string, says: string, act: (game: Dive, intruder: Intruder) => void, about: Text): Word {
  return word({
    id,
    kind: 'effect',
    says,
    about,
    blanks: { which: intruders },
    make:
      ({ which }) =>
      (env) =>
        each(env, which, (intruder) => act(env.game, intruder)),
  });
}

function moving(id: string, says: string, step: (game: Dive, from: RoomId, to: RoomId) => RoomId | undefined): Word {
  return word({
    id,
    kind: 'effect',
    says,
    blanks: { which: intruders, to: oneRoom },
    make:
      ({ which, to }) =>
      (env) => {
        const goal = to(env);
        each(env, which, (intruder) => {
          const room = goal === undefined || goal === intruder.room ? undefined : step(env.game, intruder.room, goal);
          if (room !== undefined) moveIntruder(env.game, intruder, room);
        });
      },
  });
}

function figure(id: string, says: string, of: (intruder: Intruder, game: Dive) => number): Word {
  return word({
    id,
    kind: 'number',
    says,
    blanks: { which: oneIntruder },
    make:
      ({ which }) =>
      (env) => {
        const intruder = findIntruder(env.game, which(env));
        return intruder ? of(intruder, env.game) : 0;
      },
  });
}

function remove(game: Dive, intruder: Intruder): void {
  const { id, kind, room } = intruder;
  removeIntruder(game, intruder);
  tell(game, 'intruder-removed', { intruder: id, kind, room }, () =>
    msg(
      '{kind, select, larva {The larva} adult {The adult} breeder {The breeder} other {The queen}} vanishes from {room}.',
      { kind, room: theRoom(game, room) },
    ),
  );
}

export const INTRUDERS: readonly Word[] = [
  word({
    id: 'intruders-at',
    kind: 'intruders',
    says: `${EVERY} in {where}`,
    blanks: { kinds: bareKinds, where: rooms },
    make:
      ({ kinds, where }) =>
      (env) => {
        const places = where(env);
        return env.game.world.intruders
          .filter(({ kind, room }) => places.includes(room) && allows(kinds, kind))
          .map(({ id }) => id);
      },
  }),
  word({
    id: 'every-intruder',
    kind: 'intruders',
    says: EVERY,
    blanks: { kinds: bareKinds },
    make:
      ({ kinds }) =>
      (env) =>
        env.game.world.intruders.filter(({ kind }) => allows(kinds, kind)).map(({ id }) => id),
  }),
  word({
    id: 'place-of-intruder',
    kind: 'place',
    says: 'the room of {which}',
    called: msg('the room of an intruder'),
    blanks: { which: oneIntruder },
    make:
      ({ which }) =>
      (env) =>
        findIntruder(env.game, which(env))?.room,
  }),
  word({
    id: 'intruder-is',
    kind: 'condition',
    says: '{which} is {kinds}',
    called: msg('an intruder is a larva, an adult, …'),
    blanks: { which: oneIntruder, kinds },
    make:
      ({ which, kinds }) =>
      (env) =>
        kinds.some((kind) => kind === findIntruder(env.game, which(env))?.kind),
  }),
  figure('damage-on', 'the damage on {which}', ({ damage }) => damage),
  figure(
    'damage-to-kill',
    'the damage that would kill {which}',
    ({ kind, damage }, game) => game.content.intruders[kind].toKill - damage,
  ),
  word({
    id: 'brood-size',
    kind: 'number',
    says: 'the number of cards in the brood deck',
    make: () => (env) => broodSize(env.game),
  }),

  word({
    id: 'spawn',
    kind: 'effect',
    says: 'put {kind, select, none {an intruder from the brood deck} other {{kind}}} in {where}',
    about: msg('One of a kind that you name is extra, and never goes into the brood deck.'),
    blanks: { kind: blank.optional(oneKind), where: rooms },
    make:
      ({ kind, where }) =>
      (env) =>
        eachRoom(env, where, (room) => {
          if (env.game.world.intruders.length >= MOST.intruders) return;
          if (kind) placeIntruder(env.game, kind, room);
          else spawnIntruder(env.game, room);
        }),
  }),
  word({
    id: 'damage',
    kind: 'effect',
    says: 'damage {which} by {amount}',
    about: msg('The crew member gets the kills.'),
    blanks: { which: intruders, amount },
    make: (blanks) => (env) => {
      const damage = blanks.amount(env);
      each(env, blanks.which, (intruder) => damageIntruder(env.game, intruder, damage, 'rule', actorOf(env)));
    },
  }),
  word({
    id: 'heal-intruder',
    kind: 'effect',
    says: 'let {which} recover by {amount}',
    about: msg('It loses that much of the damage on it.'),
    blanks: { which: intruders, amount },
    make: (blanks) => (env) => {
      const most = blanks.amount(env);
      each(env, blanks.which, (intruder) => {
        const { id, kind, room } = intruder;
        const amount = Math.min(most, intruder.damage);
        if (amount === 0) return;
        intruder.damage -= amount;
        tell(env.game, 'intruder-healed', { intruder: id, kind, room, amount }, () =>
          msg(
            '{kind, select, larva {The larva} adult {The adult} breeder {The breeder} other {The queen}} recovers from {amount} damage.',
            { kind, amount },
          ),
        );
      });
    },
  }),
  plain(
    'retreat',
    'make {which} retreat',
    retreatIntruder,
    msg('To the quietest room next door. It does not hunt this round.'),
  ),
  moving('lure', 'move {which} one room towards {to}', (game, from, to) =>
    exitsOf(game, from).find((next) => distance(game, next, to) < distance(game, from, to)),
  ),
  moving('move-intruder', 'send {which} straight to {to}', (_game, _from, to) => to),
  plain(
    'provoke',
    'make {which} attack',
    (game, { id }) => game.push(intruderAttack({ intruder: id })),
    msg('As at the tide: the crew member in its room who holds the fewest cards.'),
  ),
  plain('remove', 'take {which} off the board', remove, msg('It is not a kill.')),
  word({
    id: 'add-to-brood',
    kind: 'effect',
    says: 'shuffle {kind} into the brood deck',
    blanks: { kind: oneKind },
    make:
      ({ kind }) =>
      ({ game }) => {
        if (game.world.brood[kind] >= MOST.intruders) return;
        game.world.brood[kind]++;
        tell(game, 'brood-grew', { kind }, () =>
          msg(
            'One more {kind, select, larva {larva} adult {adult} breeder {breeder} other {queen}} is shuffled into the brood deck.',
            { kind },
          ),
        );
      },
  }),
];
