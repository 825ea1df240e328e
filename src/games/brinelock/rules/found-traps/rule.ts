import { defineRule, done, msg, option, rollOn, type Rule, type Seat } from '../../../../kernel/vocabulary.ts';
import {
  attackDie,
  brinelock,
  EVERYONE,
  ON_A_HIT,
  STATUSES,
  type Brinelock,
  type RoomId,
  type Status,
} from '../../vocabulary.ts';
import type { TrapSet } from '../booby-traps/figures.ts';
import { spareSet, trapIn, trapsOf } from '../booby-traps/traps.ts';
import { CREDIT } from '../credits.ts';
import { scene } from './scene.ts';

export interface FoundTrapsOptions {
  searches: number;
}

const trapFound = brinelock.event<{ room: RoomId; set: TrapSet; status: Status }>('trap-found', ({ set, status }) =>
  msg(
    'Someone has left {set, select, grey {the grey trap} silver {the silver trap} other {the black trap}} here. It is {status, select, green {green} yellow {yellow} other {red}}.',
    { set, status },
  ),
);

const finding = brinelock
  .frame<{ seat: Seat; room: RoomId }>('find-trap')
  .step('roll', (game, { seat }) =>
    // Another rule may have turned up several rooms at once, and those before this may have taken the last set.
    spareSet(game)
      ? rollOn(attackDie, ON_A_HIT, { seat, label: msg('a trap left behind'), otherwise: msg('there is none') })
      : done,
  )
  .step('place', (game, { room }, found) => {
    const set = found && spareSet(game);
    if (!set) return;
    const status = game.stream('traps').pick(STATUSES);
    trapsOf(game).state.traps.push({
      set,
      room,
      status,
      placer: null,
      known: EVERYONE,
      scouted: false,
      disarmed: false,
    });
    game.emit(trapFound, { room, set, status });
  });

export const foundTraps: Rule<Brinelock, FoundTrapsOptions> = defineRule(brinelock, {
  id: 'found-traps',
  title: 'Traps left behind',
  text: msg(
    'When you turn up a room with search value {searches}, roll. On a hit a trap of random status is there, face up, ' +
      'and it works like any other.',
  ),
  credit: CREDIT,
  sourceHeading: 'Room with booby trap',
  rulings: [msg('Nobody placed it, so red spares nobody.'), msg('With no set in the supply, there is no trap.')],
  needs: ['booby-traps'],
  options: { searches: option.integer('The search value that calls for the roll', 4, 1, 4) },
  on: {
    roomTurnedUp({ seat, room, token }, { game, options }) {
      if (token.searches === options.searches && !trapIn(game, room) && spareSet(game))
        game.push(finding({ seat, room }));
    },
  },
  frames: [finding],
  scene,
  table: { page: 'traps' },
});
