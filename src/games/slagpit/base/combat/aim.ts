import type { Seat } from '../../../../kernel/index.ts';
import { lineOfFire, type Square } from '../../arena/index.ts';
import type { Gun } from '../../content/content.ts';
import { chanceOfTotal } from '../arithmetic.ts';
import { blame, trace } from '../blame.ts';
import type { Lines } from '../board/sight-lines.ts';
import { fighterOf, gearOf, heftOf, squareOf } from '../fighters.ts';
import { makeGun, type AnyGun } from '../guns.ts';
import type { Bout } from '../kit.ts';
import type { Shot } from '../terms.ts';
import type { Fighter } from '../world.ts';
import { guidedPaths } from './guided.ts';

/** Whether gear that has been loaded goes into a gun's next shot. */
export function takes(game: Bout, gun: AnyGun, card: string): boolean {
  if (gearOf(game, card).effect === 'hot-rounds') return gun.takesHotRounds === true;
  return (gun.aim ?? 'sight') === 'sight';
}

/** The shot that a fighter would make with a gun from where they stand, with whatever they have loaded. */
export function shotOf(game: Bout, seat: Seat, bare: AnyGun, from: Square = squareOf(game, seat)): Shot {
  const fighter = fighterOf(game, seat);
  const gun = inHandsOf(game, fighter, bare);
  return game.modify(
    'shot',
    { gun, seat, from, accuracy: fighter.build.accuracy + (gun.extraAccuracy ?? 0) },
    undefined,
  );
}

function inHandsOf(game: Bout, fighter: Fighter, bare: AnyGun): Gun {
  const heft = heftOf(game, fighter, bare.heat);
  if (heft === 0 && fighter.loaded.length === 0) return bare;
  const gun = makeGun(bare);
  gun.dice += heft;
  for (const card of fighter.loaded) {
    if (!takes(game, gun, card)) continue;
    const { effect, amount } = gearOf(game, card);
    if (effect === 'hot-rounds') {
      gun.dice += amount;
      gun.hot = true;
    } else gun.pierces = amount;
  }
  return gun;
}

/**
 * The squares that a shot may be aimed at, of those that it `covers`. A blast may be aimed at any square; anything else
 * only at a fighter or a barrel, since nothing would come of it otherwise.
 */
export function targetsOf(game: Bout, shot: Shot, covers?: (target: Square) => boolean): Square[] {
  const targets: Square[] = [];
  const lines = game.derived.sight.of(shot.gun);
  const consider = (target: Square | null) => {
    if (target !== null && (!covers || covers(target)) && canTarget(game, shot, target, lines)) targets.push(target);
  };
  if (shot.gun.aim === 'path') {
    for (const { square: target, distance } of guidedPaths(game, shot)) {
      if (inRange(shot.gun, distance) && game.modify('mayTarget', true, { shot, target, distance }))
        targets.push(target);
    }
  } else if (shot.gun.blast) {
    for (const square of lines.openFrom(shot.from)) consider(square);
  } else {
    for (const { square } of game.world.fighters) consider(square);
    for (const square of game.world.barrels) consider(square);
  }
  return targets;
}

export function inRange({ range = Infinity, nearest = 1 }: Gun, distance: number): boolean {
  return distance >= nearest && distance <= range;
}

/** Whether a shot that flies straight may be aimed at a square. */
export function canTarget(
  game: Bout,
  shot: Shot,
  target: Square,
  lines: Lines = game.derived.sight.of(shot.gun),
): boolean {
  const distance = game.derived.distance(shot.from, target);
  if (!inRange(shot.gun, distance)) return false;
  const { clear, rules } = lines.between(shot.from, target, game.world.barrels);
  if (clear && !game.modify('mayTarget', true, { shot, target, distance })) return false;
  for (const rule of rules) blame(game, rule);
  return clear;
}

/** The house rule that keeps a straight shot from some fighter or barrel that it could otherwise be aimed at. */
export function ruleAgainstTargets(game: Bout, shot: Shot): string | undefined {
  const { fighters, barrels } = game.world;
  for (const target of [...fighters.flatMap(({ square }) => square ?? []), ...barrels]) {
    const distance = game.derived.distance(shot.from, target);
    if (!inRange(shot.gun, distance)) continue;
    const { clear, rules } = game.derived.sight.of(shot.gun).between(shot.from, target, barrels);
    const rule = clear ? trace(game, 'mayTarget', true, { shot, target, distance }).rule : rules[0];
    if (rule !== undefined) return rule;
  }
  return undefined;
}

/** The way of a shot to its target. */
export interface Flight {
  readonly distance: number;
  /** The squares that it crosses, with the target last. */
  readonly line: readonly Square[];
}

export function flightOf(game: Bout, shot: Shot, target: Square): Flight {
  if (shot.gun.aim !== 'path') {
    return {
      distance: game.derived.distance(shot.from, target),
      line: lineOfFire(game.content.arena, shot.from, target),
    };
  }
  const line: Square[] = [];
  const last = guidedPaths(game, shot).find(({ square }) => square === target);
  for (let at = last; at?.before; at = at.before) line.unshift(at.square);
  return { distance: line.length, line };
}

/** The last square of its flight that a shot gets to on an accuracy roll. */
export function reachedOn(game: Bout, { gun, from }: Shot, { line }: Flight, roll: number): Square {
  let reached = from;
  for (let index = 0; index < line.length; index++) {
    const square = line[index] as Square;
    if ((gun.aim === 'path' ? index + 1 : game.derived.distance(from, square)) > roll) break;
    reached = square;
  }
  return reached;
}

/** The chance that a shot hits at a distance. */
export function chanceToHit({ gun, accuracy }: Shot, distance: number): number {
  return gun.alwaysHits ? 1 : chanceOfTotal(accuracy, distance);
}
