import { chanceOn, defineRule, msg, option, rollOn, type Rule, type Seat } from '../../../../kernel/vocabulary.ts';
import {
  attackDie,
  brinelock,
  crewOf,
  findRoom,
  HIT_FACES,
  MALFUNCTION,
  onFaces,
  roomActionCost,
  roomAt,
  roomOf,
  wash,
  wound,
  woundsInWords,
  type Brinelock,
  type Dive,
  type Hint,
  type RoomKind,
  type Table,
} from '../../vocabulary.ts';
import { CREDIT } from '../credits.ts';
import remix from './remix.json' with { type: 'json' };
import { scene } from './scene.ts';

export interface DoubleSlimedOptions {
  wounds: number;
}

/** The wounds of one who passes with a hazard token. */
export const hazardWounds = ({ wounds }: DoubleSlimedOptions): Table<number> => onFaces(HIT_FACES, wounds);

const SHOWER_ROOMS: readonly RoomKind[] = ['emergency-room', 'laboratory'];

const hazardGained = brinelock.event<{ seat: Seat }>('hazard-gained', ({ seat }, game) =>
  msg('{name} is slimed again, and gains a hazard token.', { name: game.name(seat) }),
);
const hazardLost = brinelock.event<{ seat: Seat }>('hazard-lost', ({ seat }, game) =>
  msg('{name} loses the hazard token.', { name: game.name(seat) }),
);

const hazardRoll = brinelock
  .frame<{ seat: Seat }>('hazard-roll')
  .step('roll', (game, { seat }) =>
    rollOn(attackDie, hazardWounds(game.rule(doubleSlimed).options), {
      seat,
      label: msg('the hazard token'),
      otherwise: msg('no harm is done'),
    }),
  )
  .step('burn', (game, { seat }, wounds = 0) => wound(game, seat, wounds, 'slime'));

const needsShower = (game: Dive, seat: Seat): boolean =>
  crewOf(game, seat).slimed && SHOWER_ROOMS.includes(roomOf(game, seat).kind);

const shower = brinelock.action<{ type: 'shower' }>({
  type: 'shower',
  label: msg('Shower'),
  traits: { cost: roomActionCost },
  offer: (game, seat) => (needsShower(game, seat) && !roomOf(game, seat).malfunction ? [{ type: 'shower' }] : []),
  whyNot: (game, seat) => (needsShower(game, seat) ? MALFUNCTION : undefined),
  describe: (game, seat) => ({
    label: msg('Wash off slime'),
    room: crewOf(game, seat).room,
    detail: msg('There is no scan.'),
  }),
  perform: (game, seat) => wash(game, seat),
});

export const doubleSlimed: Rule<Brinelock, DoubleSlimedOptions, { hazards: Seat[] }> = defineRule(brinelock, {
  id: 'double-slimed',
  title: 'Double-slimed',
  text: msg(
    'Being slimed while you are slimed gives you a hazard token. With it, roll whenever you pass: a hit ' +
      'gives you {wounds, plural, one {# wound} other {# wounds}}. ' +
      'The token goes with the slime. You can also shower, with no scan, in the Emergency room and the Laboratory.',
  ),
  credit: CREDIT,
  sourceHeading: 'Double-slimed',
  rulings: [msg('A third sliming adds nothing.'), msg('Anyone may use the two extra showers.')],
  options: { wounds: option.integer('Wounds on a hit', 1, 1, 3) },
  state: () => ({ hazards: [] as Seat[] }),
  modify: {
    risks(risks, { seat, type }, { game, state, options }) {
      if (type !== 'pass' || !state.hazards.includes(seat)) return risks;
      const label = msg('{wounds} from the hazard token', {
        wounds: woundsInWords(game, seat, options.wounds, 'slime'),
      });
      return [...risks, { label, chance: chanceOn(attackDie, hazardWounds(options)) }];
    },
  },
  on: {
    slimedAgain({ seat }, { game, state }) {
      if (state.hazards.includes(seat)) return;
      state.hazards.push(seat);
      game.emit(hazardGained, { seat });
    },
    slimeRemoved({ seat }, { game, state }) {
      if (!state.hazards.includes(seat)) return;
      state.hazards = state.hazards.filter((other) => other !== seat);
      game.emit(hazardLost, { seat });
    },
    passed({ seat }, { game, state }) {
      if (state.hazards.includes(seat)) game.push(hazardRoll({ seat }));
    },
  },
  actions: [shower],
  frames: [hazardRoll],
  markers: ({ state }) =>
    state.hazards.map((seat) => ({ place: { seat }, glyph: '!', icon: 'hazard', label: msg('Hazard token') })),
  hints({ game, state }, seat) {
    if (!crewOf(game, seat).slimed) return [];
    const worth = state.hazards.includes(seat) ? 60 : 24;
    const hints: Hint[] = [];
    for (const kind of SHOWER_ROOMS) {
      const room = findRoom(game, kind);
      if (room !== undefined && !roomAt(game, room).malfunction)
        hints.push({ type: 'goal', choice: 'shower', room, worth });
    }
    return hints;
  },
  scene,
  remix,
  print: { tokens: [{ title: 'Hazard tokens', label: 'Hazard', colour: 'slime', icon: 'hazardSign', copies: 5 }] },
  table: { page: 'slime' },
});
