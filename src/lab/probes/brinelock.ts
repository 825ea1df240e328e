import type { DiveEvents } from '../../games/brinelock/base/event-types.ts';
import { chanceOf, sideOf } from '../../games/brinelock/bot/chance.ts';
import type { Brinelock } from '../../games/brinelock/types.ts';
import { isMessage, msg } from '../../kernel/index.ts';
import { excessOf } from '../luck.ts';
import { listener, type Probe } from './probe.ts';

const SIDE = 4;

export const brinelockProbe: Probe<Brinelock> = {
  watch(notes) {
    /** For each seat, whether it was likelier than not to win, round by round. */
    const favoured: boolean[][] = [];
    /** Each seat's chance of winning, as this round began. */
    const chances: number[] = [];
    return {
      listen: listener<DiveEvents>({
        moved: ({ room }) => notes.heat('where crew go', room),
        wounded: ({ amount }) => notes.count('wounds', amount),
        'intruder-killed': () => notes.count('intruders killed'),
        died({ room, cause }) {
          notes.count('deaths');
          notes.count(`deaths: ${cause}`);
          notes.heat('where crew die', room);
        },
      }),
      round(game) {
        for (const seat of game.seats) {
          const [first = seat] = sideOf(game, seat);
          const chance = (chances[seat] = first === seat ? chanceOf(game, seat) : (chances[first] ?? 0));
          if (first === seat) (favoured[seat] ??= []).push(chance > 0.5);
        }
      },
      roll(game, roll, faces) {
        const [purpose, excess] = [isMessage(roll.label) ? roll.label.msgid : roll.label, excessOf(roll, faces)];
        for (const seat of roll.seat === undefined ? game.seats : sideOf(game, roll.seat)) {
          // Luck tells most in a close dive, and not at all in a settled one.
          const chance = chances[seat] ?? 0;
          notes.luck(seat, purpose, excess * chance * (1 - chance));
        }
      },
      finish({ world, seats, outcome }) {
        favoured.forEach((rounds, seat) => {
          const course = [...rounds, outcome?.winners.includes(seat)];
          notes.count('reversals', rounds.filter((was, round) => was !== course[round + 1]).length);
        });
        world.crew.forEach(({ role, objective }, seat) => {
          notes.member(seat, 'role', role);
          if (objective) notes.member(seat, 'objective', objective);
        });
        for (const objective of world.objectives) for (const seat of seats) notes.member(seat, 'objective', objective);
        notes.rate('wins', outcome?.winners.length !== 0);
        notes.count('survivors', world.crew.filter(({ state }) => state === 'escaped').length);
      },
    };
  },

  aims: (mode) => ['wins=45%', 'rounds=8', 'deaths=1', 'roles=even', ...(mode === 'semi-co-op' ? ['seats=even'] : [])],

  grid: () => ({
    width: SIDE,
    cells: Array.from({ length: SIDE * SIDE }, (_, room) =>
      msg('level {level}, room {room}', { level: Math.floor(room / SIDE) + 1, room: (room % SIDE) + 1 }),
    ),
  }),
};
