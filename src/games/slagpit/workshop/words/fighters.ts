// Which fighters, and what is true of them.
import { msg, term, type Seat, type Text } from '../../../../kernel/index.ts';
import { blank, under, units, type PickBlank, type Word } from '../../../../workshop/index.ts';
import type { Square } from '../../arena/index.ts';
import { woundsToFrag } from '../../base/combat/odds.ts';
import { fighterOf, isRetired, seatAt, sideOf, speedOf } from '../../base/fighters.ts';
import type { Bout } from '../../base/kit.ts';
import type { Fighter } from '../../base/world.ts';
import { PERKS, type Perk } from '../../content/content.ts';
import { FRAMES } from '../../content/frames.ts';
import { fighter, onBoard, square, squares, whereIs, word } from './common.ts';

const ANY_HARM = { kind: '', name: '' };
/** The distance to or from someone who is off the board. */
export const FAR = 999;

export const perk: PickBlank<Perk> = blank.pick(
  msg('perk'),
  Object.fromEntries(PERKS.map((id) => [id, term(id)])) as Record<Perk, Text>,
);

const areEnemies = (game: Bout, seat: Seat, other: Seat): boolean => sideOf(game, seat) !== sideOf(game, other);

function gap(game: Bout, seat: Seat | undefined, other: Seat | undefined): number {
  const [from, to] = [whereIs(game, seat), whereIs(game, other)];
  return from === undefined || to === undefined ? FAR : game.derived.distance(from, to);
}

const standingOn = (game: Bout, places: readonly Square[]): Seat[] =>
  game.seats.filter((seat) => places.includes(whereIs(game, seat) ?? -1));

function sees(game: Bout, seat: Seat, other: Seat): boolean {
  const [from, to] = [whereIs(game, seat), whereIs(game, other)];
  return from !== undefined && to !== undefined && game.derived.sight.plain.between(from, to, game.world.barrels).clear;
}

function related(id: string, says: string, holds: (game: Bout, seat: Seat, other: Seat) => boolean): Word {
  return word({
    ...{ id, says, kind: 'players' },
    blanks: { of: fighter },
    make:
      ({ of }) =>
      (env) => {
        const seat = of(env);
        return seat === undefined
          ? []
          : env.game.seats.filter((other) => other !== seat && holds(env.game, seat, other));
      },
  });
}

function relation(id: string, says: string, holds: (game: Bout, seat: Seat, other: Seat) => boolean): Word {
  return word({
    ...{ id, says, kind: 'condition' },
    blanks: { who: fighter, other: fighter },
    make: (blanks) => (env) => {
      const [seat, other] = [blanks.who(env), blanks.other(env)];
      return seat !== undefined && other !== undefined && seat !== other && holds(env.game, seat, other);
    },
  });
}

export function fact(id: string, says: string, holds: (game: Bout, seat: Seat) => boolean, about?: Text): Word {
  return word({
    ...{ id, says, about, kind: 'condition' },
    blanks: { who: fighter },
    make:
      ({ who }) =>
      (env) => {
        const seat = who(env);
        return seat !== undefined && holds(env.game, seat);
      },
  });
}

export function figure(
  id: string,
  says: string,
  read: (fighter: Fighter, game: Bout, seat: Seat) => number,
  about?: Text,
): Word {
  return word({
    ...{ id, says, about, kind: 'number' },
    blanks: { of: fighter },
    make:
      ({ of }) =>
      (env) => {
        const seat = of(env);
        return seat === undefined ? 0 : read(fighterOf(env.game, seat), env.game, seat);
      },
  });
}

const IN_TURN = msg('It is 0 outside their turn.');

const GROUPS: readonly Word[] = [
  word({
    id: 'everyone',
    kind: 'players',
    says: 'all fighters',
    about: msg('Even those who are off the board.'),
    sight: 'content',
    make: () => (env) => env.game.seats,
  }),
  related('others', 'all fighters but {of}', () => true),
  related('enemies', 'the enemies of {of}', areEnemies),
  related('allies', 'the team-mates of {of}', (game, seat, other) => !areEnemies(game, seat, other)),
  related('enemies-in-sight', 'the enemies in sight of {of}', (...pair) => areEnemies(...pair) && sees(...pair)),
  word({
    id: 'players-at',
    kind: 'players',
    says: 'the fighters on {where}',
    blanks: { where: squares },
    make: (blanks) => (env) => standingOn(env.game, blanks.where(env)),
  }),
  word({
    id: 'sole-holders',
    kind: 'players',
    says: 'whoever holds {where} alone',
    about: msg('The fighters there, if they are all of one side.'),
    blanks: { where: squares },
    make: (blanks) => (env) => {
      const seats = standingOn(env.game, blanks.where(env));
      return seats.some((seat) => areEnemies(env.game, seat, seats[0] ?? seat)) ? [] : seats;
    },
  }),
  word({
    id: 'players-near',
    kind: 'players',
    says: `the other fighters within ${units('distance', 'square', 'squares')} of {of}`,
    about: msg('Walls make no difference.'),
    blanks: { distance: blank.number(msg('distance'), 0, 128), of: fighter },
    make:
      ({ distance, of }) =>
      (env) => {
        const [seat, most] = [of(env), distance(env)];
        return env.game.seats.filter((other) => other !== seat && gap(env.game, seat, other) <= most);
      },
  }),
  word({
    id: 'players-on-board',
    kind: 'players',
    says: 'the fighters on the board',
    make: () => (env) => onBoard(env.game, env.game.seats),
  }),
  word({
    id: 'survivors',
    kind: 'players',
    says: 'the fighters who are still in the game',
    make: () => (env) => env.game.seats.filter((seat) => !isRetired(env.game, seat)),
  }),
  word({
    id: 'current-player',
    kind: 'player',
    says: 'whoever has the turn',
    make: () => (env) => env.game.world.turn.seat,
  }),
  word({
    id: 'player-at',
    kind: 'player',
    says: 'whoever is on {where}',
    blanks: { where: square },
    make:
      ({ where }) =>
      (env) =>
        seatAt(env.game, where(env) ?? -1),
  }),
  word({
    id: 'nearest-enemy',
    kind: 'player',
    says: 'the enemy nearest to {of}',
    about: msg('Of several, the first in order of play.'),
    blanks: { of: fighter },
    make:
      ({ of }) =>
      (env) => {
        const [{ game }, seat] = [env, of(env)];
        const enemies = game.seats.filter(
          (other) => gap(game, seat, other) < FAR && areEnemies(game, seat ?? other, other),
        );
        return enemies.sort((a, b) => gap(game, seat, a) - gap(game, seat, b))[0];
      },
  }),
];

const FACTS: readonly Word[] = [
  fact('is-hurt', '{who} is hurt', (game, seat) => {
    const { square, health, build } = fighterOf(game, seat);
    return square !== null && health < build.health;
  }),
  fact(
    'is-unhurt',
    '{who} is at full health',
    (game, seat) => fighterOf(game, seat).health === fighterOf(game, seat).build.health,
  ),
  relation('is-enemy', '{who} is an enemy of {other}', areEnemies),
  relation('is-ally', '{who} is a team-mate of {other}', (game, seat, other) => !areEnemies(game, seat, other)),
  relation('sees', '{who} can see {other}', sees),
  fact('is-on-board', '{who} is on the board', (game, seat) => whereIs(game, seat) !== undefined),
  fact('has-turn', '{who} has the turn', ({ world }, seat) => world.turn.seat === seat),
  fact('has-fired', '{who} has fired in this turn', ({ world: { turn } }, seat) => turn.seat === seat && turn.fired),
  fact(
    'has-not-fired',
    '{who} has not fired in this turn',
    ({ world: { turn } }, seat) => turn.seat !== seat || !turn.fired,
  ),
  fact(
    'has-not-acted',
    '{who} has done nothing in this turn',
    ({ world: { turn } }, seat) => turn.seat !== seat || !turn.acted,
  ),
  word({
    id: 'has-frame',
    kind: 'condition',
    says: '{who} has the {frame} frame',
    blanks: {
      who: fighter,
      frame: blank.pick(
        msg('frame'),
        Object.fromEntries(Object.entries(FRAMES).map(([id, { name }]) => [id, term(name)])),
      ),
    },
    make:
      ({ who, frame }) =>
      (env) =>
        env.game.world.fighters[who(env) ?? -1]?.frame === frame,
  }),
  word({
    id: 'has-perk',
    kind: 'condition',
    says: '{who} has the perk {perk}',
    blanks: { who: fighter, perk },
    make: (blanks) => (env) => env.game.world.fighters[blanks.who(env) ?? -1]?.build.perk === blanks.perk,
  }),
];

const FIGURES: readonly Word[] = [
  figure('health', 'the health of {of}', ({ health }) => health),
  figure('full-health', 'the full health of {of}', ({ build }) => build.health),
  figure('lost-health', 'the health that {of} has lost', ({ build, health }) => build.health - health),
  figure(
    'toughness',
    'all that it takes to frag {of}',
    (_fighter, game, seat) => woundsToFrag(game, seat, ANY_HARM),
    msg('Their health, and all that their plates and medkits can cancel.'),
  ),
  figure('speed', 'the speed of {of}', speedOf),
  figure('accuracy', 'the accuracy of {of}', ({ build }) => build.accuracy),
  figure(
    'heat-left',
    'the heat that {of} has left',
    (_fighter, { world: { turn } }, seat) => (turn.seat === seat ? turn.heat : 0),
    IN_TURN,
  ),
  figure(
    'points-left',
    'the movement points that {of} has left',
    (_fighter, { world: { turn } }, seat) => (turn.seat === seat ? turn.points : 0),
    IN_TURN,
  ),
  figure('frags', 'the number of enemies that {of} has fragged', ({ frags }) => frags),
  figure('deaths', 'the number of times that {of} has been fragged', ({ deaths }) => deaths),
  figure(
    'side-number',
    'the side number of {of}',
    (_fighter, game, seat) => sideOf(game, seat) + 1,
    msg('Teams are numbered from 1, and so are the fighters of a free-for-all. A counter can remember one.'),
  ),
  word({
    id: 'distance-between',
    kind: 'number',
    says: 'the distance between {who} and {other}',
    about: msg('It is {far} if either is off the board.', { far: FAR }),
    blanks: { who: fighter, other: fighter },
    make:
      ({ who, other }) =>
      (env) =>
        gap(env.game, who(env), other(env)),
  }),
];

export const FIGHTERS: readonly Word[] = under(msg('Fighters'), [...GROUPS, ...FACTS, ...FIGURES]);
