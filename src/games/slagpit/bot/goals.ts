import { must, type Seat } from '../../../kernel/index.ts';
import type { Square } from '../arena/index.ts';
import { fighterOf, isWeapon, seatAt, sideOf } from '../base/fighters.ts';
import { isHome } from '../base/flags.ts';
import type { Hint } from '../base/hints.ts';
import type { Bout } from '../base/kit.ts';
import { firepowerOf, gainsFor } from './worth.ts';

export interface Goal {
  readonly square: Square;
  readonly worth: number;
  /** Whether to `visit` it and go on, to `hold` it, or to `chase` whoever is on it to within shooting distance. */
  readonly type: 'visit' | 'hold' | 'chase';
}

/** All that a fighter might head for. */
export function goalsOf(game: Bout, seat: Seat, hints: readonly Hint[]): Goal[] {
  let goals: Goal[] = [];
  if (game.mode === 'domination') addControlPoints(game, seat, goals);
  if (game.world.flags.length > 0) addFlags(game, seat, goals);
  for (const hint of hints) if (hint.type === 'no-goal') goals = goals.filter(({ square }) => square !== hint.square);
  for (const hint of hints)
    if (hint.type === 'goal') goals.push({ square: hint.square, worth: hint.worth, type: 'visit' });
  addSuppliesAndPrey(game, seat, hints, goals);
  return goals;
}

function addSuppliesAndPrey(game: Bout, seat: Seat, hints: readonly Hint[], goals: Goal[]): void {
  const { fighters, emptied, loot, turn } = game.world;
  const me = fighterOf(game, seat);
  const firepower = firepowerOf(game, me);
  const crate = Math.max(1.2, 5.5 - firepower);
  for (const square of game.derived.squaresOf('crate')) {
    if (hints.some((hint) => hint.type === 'no-goal' && hint.square === square)) continue;
    if (!emptied.includes(square) && (seatAt(game, square) ?? seat) === seat)
      goals.push({ square, worth: crate, type: 'visit' });
  }
  const gainOf = gainsFor(game, seat);
  for (const item of loot) {
    if (item.dropped === turn.number || (!isWeapon(game, item.card) && me.health === me.build.health)) continue;
    const worth = gainOf(item);
    if (worth > 0.5) goals.push({ square: item.square, worth, type: 'visit' });
  }
  fighters.forEach(({ square }, other) => {
    if (square !== null && sideOf(game, other) !== sideOf(game, seat))
      goals.push({ square, worth: 1 + firepower / 2, type: 'chase' });
  });
}

function addControlPoints(game: Bout, seat: Seat, goals: Goal[]): void {
  for (const square of game.derived.squaresOf('control-point')) {
    const holder = seatAt(game, square) ?? seat;
    if (holder === seat) goals.push({ square, worth: 14, type: 'hold' });
    else if (sideOf(game, holder) !== sideOf(game, seat)) goals.push({ square, worth: 6, type: 'chase' });
  }
}

function addFlags(game: Bout, seat: Seat, goals: Goal[]): void {
  const side = sideOf(game, seat);
  const ours = must(game.world.flags[side]);
  const theirs = must(game.world.flags[1 - side]);
  const isStolen = ours.carrier !== null && sideOf(game, ours.carrier) !== side;
  const isAlone = game.seats.every((other) => other === seat || sideOf(game, other) !== side);
  if (ours.carrier === seat || (theirs.carrier === seat && !(isStolen && isAlone))) {
    goals.push({ square: ours.base, worth: ours.carrier === seat || isHome(ours) ? 20 : 7, type: 'hold' });
  }
  if (theirs.carrier === null) goals.push({ square: theirs.square, worth: 10, type: 'visit' });
  if (isStolen && (theirs.carrier !== seat || isAlone)) goals.push({ square: ours.square, worth: 12, type: 'chase' });
  if (ours.carrier === null && !isHome(ours)) goals.push({ square: ours.square, worth: 14, type: 'visit' });
}
