import { done, goto, msg, must, type FrameKind, type Question, type Seat } from '../../../kernel/index.ts';
import { loudness, moveIntruder } from './intruders.ts';
import { brinelock, type Dive } from './kit.ts';
import { ROOMS } from './layout.ts';
import { crewIn, crewOf, distance, exitsOf, findIntruder } from './station.ts';
import { avert } from './threats.ts';
import { theRoom } from './words.ts';
import type { Crew, Intruder, RoomId } from './world.ts';

export const isHunting = (game: Dive, { room, retreated }: Intruder): boolean =>
  !retreated && crewIn(game, room).length === 0;

/** The loudest room, the nearest on a tie, and the first step towards it, which is no step for one already there. */
export function huntOf(game: Dive, { room: from }: Intruder): { drawnTo: RoomId; huntsTo: RoomId } {
  const levels = loudness(game);
  const drawnTo = ROOMS.reduce((best, room) => {
    const louder = must(levels[room]) - must(levels[best]);
    return louder > 0 || (louder === 0 && distance(game, from, room) < distance(game, from, best)) ? room : best;
  });
  const away = distance(game, from, drawnTo);
  return { drawnTo, huntsTo: exitsOf(game, from).find((next) => distance(game, next, drawnTo) < away) ?? from };
}

function prowl(game: Dive, intruder: Intruder, to: RoomId): void {
  const { id, room } = intruder;
  if (to !== room && !avert(game, { kind: 'hunt', room, intruder: id })) moveIntruder(game, intruder, to);
}

type Steer = { type: 'let-them-hunt' } | { type: 'steer'; intruder: number; room: RoomId };
interface Steering {
  seat: Seat;
  hunters: number[];
}

export const steerQuestion: Question<Steering, Steer> = brinelock.question<Steering, Steer>('steer', {
  prompt: () => msg('You may move one intruder, in place of its own hunt.'),
  isPublic: true,
  choices(game, { hunters }) {
    const choices: Steer[] = [{ type: 'let-them-hunt' }];
    for (const { id, room: from } of game.world.intruders) {
      if (hunters.includes(id))
        for (const room of exitsOf(game, from)) choices.push({ type: 'steer', intruder: id, room });
    }
    return choices;
  },
  describe(game, _fields, choice) {
    if (choice.type === 'let-them-hunt') return { label: msg('Let them hunt') };
    const { intruder, room } = choice;
    const { kind } = must(findIntruder(game, intruder));
    return {
      label: msg(
        'Move {kind, select, larva {the larva} adult {the adult} breeder {the breeder} other {the queen}} to {room}',
        { kind, room: theRoom(game, room) },
      ),
      intruder,
      room,
    };
  },
  orders: {
    label: msg('Once you have died or left'),
    policies: { leave: { label: msg('Let intruders hunt by themselves'), answer: (_game, _fields, [leave]) => leave } },
  },
});

interface Hunt {
  /** Those that have still to move. */
  hunters: number[];
  /** The dead and the departed who have still to be asked. */
  ghosts: Seat[];
}

export const hunt: FrameKind<Hunt> = brinelock
  .frame<Hunt>('hunt')
  .step('ask', (_game, { hunters, ghosts }) => {
    const seat = ghosts.shift();
    return seat === undefined ? goto('move') : steerQuestion({ seat, hunters: [...hunters] });
  })
  .step('steer', (game, { hunters }, choice) => {
    if (choice.type === 'steer') {
      hunters.splice(hunters.indexOf(choice.intruder), 1);
      prowl(game, must(findIntruder(game, choice.intruder)), choice.room);
    }
    return goto('ask');
  })
  .step('move', (game, { hunters }) => {
    if (hunters.length === 0) return done;
    const intruder = findIntruder(game, hunters.shift());
    if (intruder && isHunting(game, intruder)) prowl(game, intruder, huntOf(game, intruder).huntsTo);
    return goto('move');
  });

const isGone = ({ state }: Crew): boolean => state === 'dead' || state === 'escaped';

export function beginHunt(game: Dive): void {
  const hunters = game.world.intruders.filter((intruder) => isHunting(game, intruder)).map(({ id }) => id);
  const ghosts = game.seats.filter((seat) => isGone(crewOf(game, seat)));
  if (hunters.length > 0) game.push(hunt({ hunters, ghosts }));
}
