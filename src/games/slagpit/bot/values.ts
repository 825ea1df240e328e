// What the judge is told of a bout. All of it is in wounds dealt.
import type { Values } from '../../../bots/judge/judge.ts';
import { sum, type Choice, type Decision, type Seat } from '../../../kernel/index.ts';
import type { Square } from '../arena/index.ts';
import { fighterOf, isFree, sideOf } from '../base/fighters.ts';
import { isCarrier } from '../base/flags.ts';
import { act } from '../base/flow/turn.ts';
import type { Bout, Slagpit } from '../base/kit.ts';
import { moveFighter } from '../base/movement/travel.ts';
import { chanceOf } from './chance.ts';
import { Outlook } from './outlook.ts';
import { firepowerOf, FRAG, gearWorth, risksWorth, weaponWorth } from './worth.ts';

const WEIGHTS = {
  health: 1,
  deaths: -2,
  out: -25,
  build: 2,
  slowed: -0.8,
  // A card is worth less in the hand than in use, or none would be played.
  gear: 0.35,
  firepower: 1.5,
  weapons: 0.3,
  mines: 0.5,
  flag: 10,
};
/** What each heat costs, beside the shot that it might have paid for. */
const HEAT = 0.02;

function featuresOf(game: Bout, seat: Seat): Record<keyof typeof WEIGHTS, number> {
  const fighter = fighterOf(game, seat);
  const { build, deaths, gear, loaded, weapons } = fighter;
  return {
    // Wounds add up over all of a fighter's lives, so that coming back healed is no gain.
    health: (fighter.square === null ? build.health : fighter.health) - deaths * build.health,
    deaths,
    out: Number(fighter.out === true),
    build: build.speed + build.accuracy,
    slowed: fighter.slowed,
    gear: sum([...gear, ...loaded].map((card) => gearWorth(game, card))),
    firepower: firepowerOf(game, fighter),
    weapons: sum(weapons.map((held) => weaponWorth(game, held))),
    mines: game.world.mines.filter(({ layer }) => layer === seat).length,
    flag: Number(game.world.flags.length > 0 && isCarrier(game, seat)),
  };
}

function standing(game: Bout, seat: Seat): number {
  const side = sideOf(game, seat);
  let total = FRAG * sum(game.world.scores.map((score, each) => (each === side ? score : -score)));
  for (const each of game.seats) {
    const features = featuresOf(game, each);
    const sign = sideOf(game, each) === side ? 1 : -1;
    for (const name in WEIGHTS)
      total += sign * WEIGHTS[name as keyof typeof WEIGHTS] * features[name as keyof typeof WEIGHTS];
  }
  return total;
}

const outlookOf = (game: Bout, seat: Seat, heat: number): Outlook =>
  new Outlook(
    game,
    seat,
    game.hints(seat).filter(({ type }) => type !== 'post'),
    heat,
  );

/** What a fighter gains by their new square, points and heat, on the board as it was. */
function position(before: Bout, after: Bout, seat: Seat): number {
  const [from, to] = [fighterOf(before, seat).square, fighterOf(after, seat).square];
  const [was, now] = [before.world.turn, after.world.turn];
  if (from === null || to === null) return 0;
  if (was.seat !== seat || now.number !== was.number) {
    if (from === to) return 0;
    const outlook = outlookOf(before, seat, 0);
    return outlook.staying(to) - outlook.staying(from);
  }
  const spent = HEAT * Math.max(0, was.heat - now.heat);
  if (from === to && was.points === now.points && now.heat <= was.heat) return -spent;
  const here = outlookOf(before, seat, Math.min(was.heat, now.heat)).arriving(from, was.points, true);
  return outlookOf(before, seat, now.heat).arriving(to, now.points, true) - here - spent;
}

function guesses(game: Bout, { seat, kind, fields }: Decision, choices: readonly Choice[]): (number | undefined)[] {
  const { question } = game.edition.runner(kind);
  const here = fighterOf(game, seat).square;
  let outlook: Outlook | undefined;
  return choices.map((choice) => {
    const preview = question && 'describe' in question ? question.describe(game, fields, choice) : undefined;
    const { worth, risks = [], path = [] } = preview ?? {};
    const to = path.at(-1);
    if (to === undefined || here === null) return worth;
    outlook ??= outlookOf(game, seat, 0);
    return (worth ?? 0) + risksWorth(game, seat, seat, risks) + outlook.arriving(to, 0) - outlook.staying(here);
  });
}

function placesWhere(game: Bout, seat: Seat, holds: () => boolean): Square[] {
  const fighter = fighterOf(game, seat);
  const here = fighter.square;
  try {
    return game.derived.squares
      .filter((square) => isFree(game, square))
      .filter((square) => {
        fighter.square = square;
        game.derived.pathfinder.forget();
        return holds();
      });
  } finally {
    fighter.square = here;
    game.derived.pathfinder.forget();
  }
}

export const values: Values<Slagpit> = {
  turn: act.kind,
  stake: 100,
  chance: chanceOf,
  gain: (before, after, seat) => standing(after, seat) - standing(before, seat) + position(before, after, seat),
  guesses,
  placeOf: (square) => square,
  placesWhere,
  send: (game, seat, to) => game.push(moveFighter({ seat, to, by: null })),
};
