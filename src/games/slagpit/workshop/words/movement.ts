// Effects that move fighters, and that change what is left of a turn.
import { msg, term, type Seat, type Text } from '../../../../kernel/index.ts';
import { blank, clamp, memoryOf, under, units, type Read, type Site, type Word } from '../../../../workshop/index.ts';
import { DIRECTIONS, opposite, type Direction, type Square } from '../../arena/index.ts';
import { events } from '../../base/events.ts';
import { isRetired, nearestFree, squareOf } from '../../base/fighters.ts';
import { spawnFighter } from '../../base/flow/spawn.ts';
import type { Bout, Slagpit } from '../../base/kit.ts';
import { waysAway } from '../../base/movement/push.ts';
import { knockAway, moveFighter, pushFighter, swapFighters } from '../../base/movement/travel.ts';
import { amount, creditOf, fighter, fighters, how, onBoard, signed, square, tell, whereIs, word } from './common.ts';

const distance = blank.number(msg('distance'), 0, 30);
const SQUARES = units('amount', 'square', 'squares');
const ROOM = msg('As far as there is room, along a row or a column. Only where they land takes effect.');

const MOVES: readonly Word[] = [
  word({
    id: 'move',
    kind: 'effect',
    says: 'teleport {who} to {to}',
    about: msg('If it is taken, to the nearest free square. Its hazards strike.'),
    blanks: { who: fighter, to: square },
    make: (blanks) => (env) => {
      const [{ game }, seat, goal] = [env, blanks.who(env), blanks.to(env)];
      if (seat === undefined || goal === undefined || whereIs(game, seat) === goal) return;
      const to = nearestFree(game, goal);
      if (to !== undefined) game.push(moveFighter({ seat, to, by: creditOf(env) }));
    },
  }),
  word({
    id: 'swap',
    kind: 'effect',
    says: 'make {who} swap places with {other}',
    blanks: { who: fighter, other: fighter },
    make: (blanks) => (env) => {
      const [seat, other] = [blanks.who(env), blanks.other(env)];
      if (seat !== undefined && other !== undefined) swapFighters(env.game, seat, other, creditOf(env));
    },
  }),
  word({
    id: 'push',
    kind: 'effect',
    says: `push {who} away from {from} by ${SQUARES}`,
    about: ROOM,
    blanks: { who: fighters, from: square, amount: distance },
    make: (blanks) => (env) => {
      const [origin, squares, by] = [blanks.from(env), blanks.amount(env), creditOf(env)];
      if (origin === undefined || squares === 0) return;
      for (const seat of blanks.who(env)) env.game.push(knockAway({ seat, origin, squares, by }));
    },
  }),
  word({
    id: 'pull',
    kind: 'effect',
    says: `pull {who} towards {to} by ${SQUARES}`,
    about: ROOM,
    blanks: { who: fighters, to: square, amount: distance },
    make: (blanks) => (env) => {
      const [{ game }, origin, most, by] = [env, blanks.to(env), blanks.amount(env), creditOf(env)];
      if (origin === undefined) return;
      for (const seat of onBoard(game, blanks.who(env))) {
        const squares = Math.min(most, game.derived.distance(origin, whereIs(game, seat) ?? origin));
        const [away] = waysAway(game, { seat, origin, squares, by });
        if (away && squares > 0) game.push(pushFighter({ seat, direction: opposite(away), squares, by }));
      }
    },
  }),
  word({
    id: 'slide',
    kind: 'effect',
    says: `push {who} {direction} by ${SQUARES}`,
    about: ROOM,
    blanks: {
      who: fighters,
      direction: blank.pick(
        msg('direction'),
        Object.fromEntries(DIRECTIONS.map((way) => [way, term(way)])) as Record<Direction, Text>,
      ),
      amount: distance,
    },
    make:
      ({ who, direction, amount }) =>
      (env) => {
        const [squares, by] = [amount(env), creditOf(env)];
        if (squares > 0) for (const seat of who(env)) env.game.push(pushFighter({ seat, direction, squares, by }));
      },
  }),
  word({
    id: 'respawn',
    kind: 'effect',
    says: 'bring {who} back at once{where, select, none {} other {, on {where}}}',
    about: msg('Only those who are off the board. Without a free square to go to, they pick a spawn.'),
    blanks: { who: fighters, where: blank.optional(square) },
    make:
      ({ who, where }) =>
      (env) => {
        for (const seat of who(env))
          if (!isRetired(env.game, seat)) env.game.push(spawnFighter({ seat, at: where?.(env) }));
      },
  }),
];

const IN_TURN = msg('Only in their own turn.');
const MOST = { heat: 12, points: 60 };

const hasTurn = (game: Bout, seat: Seat | undefined): seat is Seat =>
  seat === game.world.turn.seat && whereIs(game, seat) !== undefined;

/** Has the rule remember where each turn begins. */
function originOf({ parts }: Site<Slagpit>, who: Read<Slagpit, Seat | undefined>): Read<Slagpit, Square | undefined> {
  parts.on('turnBegan', ({ seat }, { game, state }) => ((state.origins ??= {})[seat] = squareOf(game, seat)));
  return (env) => memoryOf(env.rule).origins?.[who(env) ?? -1];
}

const TURN: readonly Word[] = [
  word({
    id: 'turn-origin',
    kind: 'place',
    says: 'the square where {who} began their latest turn',
    blanks: { who: fighter },
    make: ({ who }, site) => originOf(site, who),
  }),
  word({
    id: 'has-stayed',
    kind: 'condition',
    says: '{who} is on the square where they began their latest turn',
    about: msg('They have not moved, or they have come back to the same square.'),
    blanks: { who: fighter },
    make({ who }, site) {
      const origin = originOf(site, who);
      return (env) => origin(env) !== undefined && origin(env) === whereIs(env.game, who(env));
    },
  }),
  word({
    id: 'change-points',
    kind: 'effect',
    says: '{how} the movement points of {who} by {amount}',
    about: msg('Only in their own turn. A fighter who runs out in mid-move stops there.'),
    blanks: { how, who: fighter, amount },
    make: (blanks) => (env) => {
      const [{ game }, seat] = [env, blanks.who(env)];
      const { turn } = game.world;
      const points = clamp(turn.points + signed(blanks.how, blanks.amount(env)), 0, Math.max(MOST.points, turn.points));
      if (!hasTurn(game, seat) || points === turn.points) return;
      turn.points = points;
      game.emit(events['points-gained'], { seat, points, plus: 0 });
    },
  }),
  word({
    id: 'change-heat',
    kind: 'effect',
    says: '{how} the heat of {who} by {amount}',
    about: IN_TURN,
    blanks: { how, who: fighter, amount },
    make: (blanks) => (env) => {
      const [{ game }, seat] = [env, blanks.who(env)];
      const { turn } = game.world;
      const heat = clamp(turn.heat + signed(blanks.how, blanks.amount(env)), 0, Math.max(MOST.heat, turn.heat));
      if (!hasTurn(game, seat) || heat === turn.heat) return;
      turn.heat = heat;
      tell(game, 'heat-changed', { seat, heat }, () => msg('{name} has {heat} heat.', { name: game.name(seat), heat }));
    },
  }),
  word({
    id: 'end-turn',
    kind: 'effect',
    says: 'end the turn of {who}',
    about: msg('Only in their own turn. As it starts, this skips it.'),
    blanks: { who: fighter },
    make:
      ({ who }) =>
      (env) => {
        const [{ game }, seat] = [env, who(env)];
        if (!hasTurn(game, seat) || game.world.turn.over) return;
        Object.assign(game.world.turn, { over: true, points: 0, heat: 0 });
        tell(game, 'turn-cut-short', { seat }, () => msg('{name}’s turn is over.', { name: game.name(seat) }));
      },
  }),
];

export const MOVEMENT: readonly Word[] = [...under(msg('Moving'), MOVES), ...under(msg('Turns and rounds'), TURN)];
