import { msg, type Seat, type Text } from '../../../../kernel/index.ts';
import { units, type Word } from '../../../../workshop/index.ts';
import { markPassed } from '../../base/actions.ts';
import { forfeiting } from '../../base/forfeits.ts';
import { draw } from '../../base/hand.ts';
import { contaminate, cure, heal, infest, kill, slime, wash, wound } from '../../base/harm.ts';
import { showFloor } from '../../base/items.ts';
import type { Dive } from '../../base/kit.ts';
import { ROOMS } from '../../base/layout.ts';
import { moveCrew, pushCrew } from '../../base/move.ts';
import { rollNoise } from '../../base/noise.ts';
import { peeking } from '../../base/scouting.ts';
import { searching } from '../../base/search.ts';
import { crewOf, isInside } from '../../base/station.ts';
import type { Crew, RoomId } from '../../base/world.ts';
import { MOST } from '../limits.ts';
import { amount, oneRoom, players, tell, word, type Here, type Reads } from './common.ts';

/** Effects pass over the dead, and over those in the bell. */
export function eachInside(env: Here, who: Reads<readonly Seat[]>, act: (seat: Seat) => void): void {
  for (const seat of who(env)) if (isInside(env.game, seat) && !env.game.outcome) act(seat);
}

function plain(id: string, says: string, act: (game: Dive, seat: Seat) => void, about?: Text): Word {
  return word({
    id,
    kind: 'effect',
    says,
    about,
    blanks: { who: players },
    make:
      ({ who }) =>
      (env) =>
        eachInside(env, who, (seat) => act(env.game, seat)),
  });
}

/** The base game draws in silence, but a rule must be seen to act. */
function drawAloud(game: Dive, seat: Seat, wanted: number): void {
  const { hand } = crewOf(game, seat);
  const before = hand.length;
  draw(game, seat, wanted);
  const cards = hand.length - before;
  if (cards === 0) return;
  tell(game, 'drew-extra', { seat, cards }, () =>
    msg('{name} draws {cards, plural, one {# card} other {# cards}}.', { name: game.name(seat), cards }),
  );
}

export function byAmount(
  id: string,
  says: string,
  act: (game: Dive, seat: Seat, amount: number) => void,
  about?: Text,
): Word {
  return word({
    id,
    kind: 'effect',
    says,
    about,
    blanks: { who: players, amount },
    make: (blanks) => (env) => {
      const count = blanks.amount(env);
      eachInside(env, blanks.who, (seat) => act(env.game, seat, count));
    },
  });
}

function toRoom(id: string, says: string, act: (game: Dive, seat: Seat, room: RoomId) => void, about: Text): Word {
  return word({
    id,
    kind: 'effect',
    says,
    about,
    blanks: { who: players, to: oneRoom },
    make:
      ({ who, to }) =>
      (env) => {
        const room = to(env);
        if (room === undefined) return;
        eachInside(env, who, (seat) => crewOf(env.game, seat).room !== room && act(env.game, seat, room));
      },
  });
}

const CARDS = units('amount', 'card', 'cards');
const hasRoom = (game: Dive, seat: Seat): boolean => crewOf(game, seat).deck.discards.length < MOST.cards;

export const CREW_EFFECTS: readonly Word[] = [
  byAmount('heal', 'heal {who} by {amount}', (game, seat, wounds) => {
    if (Math.min(wounds, crewOf(game, seat).wounds) > 0) heal(game, seat, wounds);
  }),
  byAmount('wound', 'wound {who} by {amount}', (game, seat, wounds) => wound(game, seat, wounds, 'rule')),
  byAmount('draw', `let {who} draw ${CARDS}`, drawAloud),
  byAmount(
    'discard-cards',
    `make {who} discard ${CARDS}`,
    (game, seat, cards) => game.push(forfeiting({ seat, cards })),
    msg('They choose which.'),
  ),
  plain('slime', 'slime {who}', slime),
  plain('wash', 'wash the slime off {who}', wash),
  plain(
    'contaminate',
    'give {who} a contamination card',
    (game, seat) => hasRoom(game, seat) && contaminate(game, seat),
  ),
  plain(
    'infest',
    'put a larva inside {who}',
    (game, seat) => hasRoom(game, seat) && infest(game, seat),
    msg('A second gives a contamination card instead.'),
  ),
  plain('cure', 'take any larva out of {who}', cure),
  toRoom(
    'move',
    'move {who} to {to}',
    moveCrew,
    msg('From anywhere, as if they walked: intruders attack as they leave, and they roll for noise.'),
  ),
  toRoom('push', 'throw {who} into {to}', pushCrew, msg('From anywhere, with no attack as they leave, and no noise.')),
  plain('roll-noise', 'make {who} roll for noise', rollNoise, msg('Whoever else is in their room.')),
  plain(
    'search',
    'let {who} search their room',
    (game, seat) => game.push(searching({ seat, extra: 0, kept: 0 })),
    msg('For free, even in combat, if the room has a search left.'),
  ),
  byAmount('scout', `let {who} look at ${units('amount', 'face-down room', 'face-down rooms')}`, (game, seat, rooms) =>
    game.push(peeking({ seat, rooms, range: ROOMS.length })),
  ),
  plain(
    'make-pass',
    'give {who} no more turns this round',
    (game, seat) => !crewOf(game, seat).passed && markPassed(game, seat),
    msg('They keep their cards.'),
  ),
  plain('lose', 'kill {who}', (game, seat) => kill(game, seat, 'rule')),
  word({
    id: 'revive',
    kind: 'effect',
    says: `bring {who} back to life with ${units('amount', 'wound', 'wounds')}`,
    about: msg(
      'In the room that they were last in, with their cards and no items. The last death ends the dive first.',
    ),
    blanks: { who: players, amount },
    make: (blanks) => (env) => {
      const { game } = env;
      const wounds = Math.min(blanks.amount(env), game.content.numbers.fatalWound - 1);
      for (const seat of blanks.who(env).filter((each) => crewOf(game, each).state === 'dead')) {
        Object.assign(crewOf(game, seat), {
          state: 'inside',
          death: null,
          bell: 0,
          larva: 0,
          wounds,
        } satisfies Partial<Crew>);
        tell(game, 'revived', { seat }, () => msg('{name} is brought back to life.', { name: game.name(seat) }));
        showFloor(game, crewOf(game, seat).room);
      }
    },
  }),
];
