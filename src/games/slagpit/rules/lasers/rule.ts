import { defineRule, msg, option, type Rule, type Seat } from '../../../../kernel/vocabulary.ts';
import {
  endure,
  fighterOf,
  oddsOfAll,
  oncePerBoard,
  placeName,
  sideOf,
  slagpit,
  squareOf,
  squaresEntered,
  type Bout,
  type Hint,
  type Laser,
  type Slagpit,
  type Square,
} from '../../vocabulary.ts';
import { CREDITS } from '../credits.ts';
import { scene } from './scene.ts';

export interface LasersOptions {
  readonly dice: number;
}

const ID = 'lasers';
const LASER = { kind: 'laser', name: 'laser', ignoresArmour: true, rule: ID };

interface State {
  /** Seats in the order in which they last came onto a trigger. */
  arrivals: Seat[];
  /** For each laser, the turn in which lighting it last hit anyone. */
  triggered: number[];
}

/** Copies, since they are read at every step of every fighter, and the content's frozen lists are slow to read. */
const lasersOf = oncePerBoard((game): Laser[] =>
  game.content.arena.lasers.map((laser) => ({ ...laser, triggers: [...laser.triggers], field: [...laser.field] })),
);

/** Who keeps a laser live: of those on its triggers, the first to have come. */
function holderOf(game: Bout, { arrivals }: State, { triggers }: Laser, leaving: Seat | null): Seat | undefined {
  for (const seat of arrivals) {
    const { square } = fighterOf(game, seat);
    if (seat !== leaving && square !== null && triggers.includes(square)) return seat;
  }
  return undefined;
}

function seatsInField(game: Bout, { field }: Laser): Seat[] {
  return game.seats.filter((seat) => field.includes(fighterOf(game, seat).square ?? -1));
}

/** The others whom a fighter hits by setting foot on these squares: once for each laser that catches them. */
function caughtBy(game: Bout, state: State, seat: Seat, squares: readonly Square[]): Seat[] {
  const way = [squareOf(game, seat), ...squares];
  return game.content.arena.lasers.flatMap((laser, index) => {
    const onTrigger = way.map((square) => laser.triggers.includes(square));
    const stepsOn = onTrigger.some((isOn, place) => isOn && onTrigger[place - 1] === false);
    const isReady =
      state.triggered[index] !== game.world.turn.number && holderOf(game, state, laser, seat) === undefined;
    return stepsOn && isReady ? seatsInField(game, laser).filter((other) => other !== seat) : [];
  });
}

const lit = slagpit.event<{ seat: Seat; square: Square; laser: number }>('laser-lit', ({ seat, square }, game) =>
  msg('{name} lights the laser from {place}.', { name: game.name(seat), place: placeName(game, square) }),
);

export const lasers: Rule<Slagpit, LasersOptions, State> = defineRule(slagpit, {
  id: ID,
  title: 'Lasers',
  text: msg(
    'Stand on a trigger to light its field. The laser deals {dice, plural, one {# die} other {# dice}} to everyone in the field, and to anyone who enters it while you stay there. Armour does not help, and its frags are yours.',
  ),
  credit: CREDITS.anderson,
  sourceHeading: 'Lasers',
  rulings: [
    msg(
      'A field burns for as long as anyone stands on its trigger, however they came. A frag or a push puts it out, in anyone’s turn.',
    ),
    msg(
      'Stepping off the trigger and on again in the same turn does not hit twice. A lit field hurts you as you come in; after that you can cross it or stay in it unharmed.',
    ),
    msg('Medkits still work, and a leap clears a field as it does any hazard.'),
    msg('With two triggers held, the fighter who came first scores.'),
    msg('No map may put a trigger inside the field that it lights.'),
  ],
  features: ['lasers'],
  options: { dice: option.integer('Damage dice', 4, 1, 12) },
  state: (game): State => ({ arrivals: [...game.seats], triggered: game.content.arena.lasers.map(() => 0) }),
  modify: {
    hazards(hazards, { seat }, { game, state, options: { dice } }) {
      for (const laser of lasersOf(game)) {
        // Whoever moves leaves their own trigger before they can enter its field.
        const owner = holderOf(game, state, laser, seat);
        if (owner !== undefined)
          hazards = [...hazards, { source: LASER, squares: laser.field, dice, owner, perEntry: true }];
      }
      return hazards;
    },
    preview(preview, { seat, choice }, { game, state, options: { dice } }) {
      const caught = caughtBy(game, state, seat, squaresEntered(game, choice, preview));
      if (caught.length === 0) return preview;
      const { victims = [], notes = [], chance = 1 } = preview;
      const harms = caught.map((victim) => ({ blow: { seat: victim, dice, cover: 0 }, source: LASER }));
      const odds = oddsOfAll(game, harms).map(({ seat, wound, frag, wounds }) => ({
        seat,
        wound: chance * wound,
        frag: chance * frag,
        wounds: chance * wounds,
      }));
      return { ...preview, victims: [...victims, ...odds], notes: [...notes, msg('You light a laser on the way.')] };
    },
  },
  on: {
    entered({ seat, square, from }, { game, state, options: { dice } }) {
      lasersOf(game).forEach((laser, index) => {
        if (!laser.triggers.includes(square) || laser.triggers.includes(from ?? -1)) return;
        state.arrivals = [...state.arrivals.filter((other) => other !== seat), seat];
        if (holderOf(game, state, laser, seat) !== undefined) return;
        game.emit(lit, { seat, square, laser: index });
        if (state.triggered[index] === game.world.turn.number) return;
        for (const victim of seatsInField(game, laser)) {
          state.triggered[index] = game.world.turn.number;
          game.push(
            endure({
              seat: victim,
              square: squareOf(game, victim),
              dice,
              cause: { source: LASER, by: seat },
            }),
          );
        }
      });
    },
  },
  view: ({ game, state }) => ({
    holders: game.content.arena.lasers.map((laser) => holderOf(game, state, laser, null) ?? null),
  }),
  markers: ({ game, state }) =>
    game.content.arena.lasers.flatMap((laser) => {
      const holder = holderOf(game, state, laser, null);
      return holder === undefined
        ? []
        : {
            place: squareOf(game, holder),
            glyph: 'L',
            label: msg('{name} keeps the laser live', { name: game.name(holder) }),
          };
    }),
  hints({ game, state }, seat) {
    const hints: Hint[] = [];
    for (const laser of game.content.arena.lasers) {
      const isDark = holderOf(game, state, laser, null) === undefined;
      const caught = isDark ? seatsInField(game, laser).filter((other) => other !== seat) : [];
      const worth = caught.reduce((total, other) => total + (sideOf(game, other) === sideOf(game, seat) ? -3 : 3), 0.2);
      hints.push(
        { type: 'stand', squares: laser.triggers, worth },
        { type: 'stand', squares: laser.field, worth: -0.7 },
      );
    }
    return hints;
  },
  scene,
  table: {
    page: 'referees',
    figure: {
      caption: 'Red holds the trigger, so the field is live and Blue is hit on entering it.',
      // prettier-ignore
      plan: [
        '+---+---+---+---+',
        '| .   .   .   . |',
        '+   +   +   +   +',
        '| .   .   .   . |',
        '+---+---+---+---+',
      ],
      lasers: [{ triggers: 'A1', field: 'C1 C2' }],
      red: 'A1',
      blue: 'A2',
      arrows: ['A2 move C2'],
    },
  },
});
