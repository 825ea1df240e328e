import { d6, given, msg, must, roll, sum, type FrameKind, type Seat } from '../../../../kernel/index.ts';
import {
  DIRECTIONS,
  directionTo,
  edgeAt,
  lineOfFire,
  neighbour,
  type Direction,
  type Square,
} from '../../arena/index.ts';
import { chanceOfTotal } from '../arithmetic.ts';
import { blame } from '../blame.ts';
import { oncePerBoard } from '../board/board.ts';
import { BARREL, EMPTY } from '../board/ground.ts';
import { hazardsFor } from '../board/hazards.ts';
import type { ChoiceOf } from '../choices.ts';
import { events } from '../events.ts';
import { fighterOf, isFree, perkOf, speedOf, squareOf } from '../fighters.ts';
import { slagpit, type Bout, type BoutAction } from '../kit.ts';
import { describeWay, risksOf } from '../movement/describe.ts';
import { travel } from '../movement/travel.ts';
import { wayOfLanding, type Way } from '../movement/way.ts';
import { placeName } from '../wording.ts';

/** The squares of a vault, with its landing last. */
const squaresTo = (game: Bout, seat: Seat, to: Square) => lineOfFire(game.content.arena, squareOf(game, seat), to);

function runFrom(game: Bout, start: Square, direction: Direction): Square[] {
  const { arena, numbers } = game.content;
  const run: Square[] = [];
  for (let from = start; run.length <= numbers.longestVault;) {
    const to = edgeAt(arena, from, direction) ? undefined : neighbour(arena, from, direction);
    if (to === undefined || !game.derived.isOpen(to)) break;
    run.push((from = to));
  }
  return run;
}

/** By square, each straight run of open squares that leads from it, as far as a vault could go if no barrel stood. */
export const vaultRunsOf: (game: Bout) => readonly (readonly (readonly Square[])[])[] = oncePerBoard((game) =>
  game.content.arena.squares.map((_, square) =>
    DIRECTIONS.map((direction) => runFrom(game, square, direction)).filter((run) => run.length > 1),
  ),
);

const rollNeeded = (game: Bout, seat: Seat, to: Square) =>
  (game.derived.distance(squareOf(game, seat), to) - 1) * game.content.numbers.vaultPerSquare;

const isSureFooted = (game: Bout, seat: Seat) => perkOf(game, fighterOf(game, seat), 'sure-footed') > 0;

export function chanceToVault(game: Bout, seat: Seat, to: Square): number {
  return isSureFooted(game, seat) ? 1 : chanceOfTotal(speedOf(fighterOf(game, seat)), rollNeeded(game, seat, to));
}

function landing(game: Bout, seat: Seat, square: Square | undefined): Way {
  if (square === undefined) return { legs: [] };
  const direction = must(directionTo(game.content.arena, squareOf(game, seat), square));
  return wayOfLanding(game, seat, { square, how: 'vault', cost: 0 }, direction);
}

/** A failed vault ends on the first hazard, or if someone is there, on the last free square before it. */
export function wayOfFall(game: Bout, seat: Seat, to: Square): Way {
  const hazards = hazardsFor(game, seat);
  const squares = squaresTo(game, seat, to);
  const first = squares.findIndex((square) => hazards.some((hazard) => hazard.squares.includes(square)));
  return landing(
    game,
    seat,
    squares.slice(0, first + 1).findLast((square) => isFree(game, square)),
  );
}

export const vaulting: FrameKind<{ seat: Seat; to: Square }> = slagpit
  .frame<{ seat: Seat; to: Square }>('vault')
  .step('roll', (game, { seat }) => {
    return isSureFooted(game, seat)
      ? given(null)
      : roll(d6, speedOf(fighterOf(game, seat)), { seat, label: msg('the vault') });
  })
  .step('land', (game, { seat, to }, faces) => {
    const needed = rollNeeded(game, seat, to);
    const isClear = !faces || sum(faces) >= needed;
    if (faces) game.emit(events[isClear ? 'vault-cleared' : 'vault-failed'], { seat, sum: sum(faces), needed });
    return travel(seat, isClear ? landing(game, seat, to) : wayOfFall(game, seat, to));
  });

export const vault: BoutAction<ChoiceOf<'vault'>> = slagpit.action({
  type: 'vault',
  label: msg('Vault'),
  traits: { moves: true },
  offer(game, seat) {
    const { turn } = game.world;
    if (turn.points < 2) return [];
    const { ground } = game.derived.pathfinder.of(game);
    const choices: ChoiceOf<'vault'>[] = [];
    for (const run of must(vaultRunsOf(game)[squareOf(game, seat)])) {
      let hazard: Square | undefined;
      for (let cleared = 0; cleared < run.length && cleared < turn.points; cleared++) {
        const to = run[cleared] as Square;
        if (ground.holds[to] === BARREL) break;
        if (hazard !== undefined && ground.holds[to] === EMPTY) {
          choices.push({ type: 'vault', to });
          blameHazard(game, seat, hazard);
        }
        if (ground.riskOn(to) > 0) hazard ??= to;
      }
    }
    return choices;
  },
  describe(game, seat, { to }) {
    const chance = chanceToVault(game, seat, to);
    const { path = [], risks = [] } = describeWay(game, seat, landing(game, seat, to));
    const falls = chance < 1 ? risksOf(game, seat, wayOfFall(game, seat, to)) : [];
    const dice = speedOf(fighterOf(game, seat));
    const odds = msg('{dice, plural, one {# speed die} other {# speed dice}} must make {needed}.', {
      dice,
      needed: rollNeeded(game, seat, to),
    });
    const squares = squaresTo(game, seat, to);
    return {
      label: msg('Vault to {place}', { place: placeName(game, to) }),
      at: to,
      tool: msg('Vault'),
      path: [...squares.slice(0, -1), ...path],
      points: squares.length,
      chance,
      risks: [...weighted(falls, 1 - chance), ...weighted(risks, chance)],
      notes: isSureFooted(game, seat) ? [] : [odds],
    };
  },
  perform(game, seat, { to }) {
    game.world.turn.points -= game.derived.distance(squareOf(game, seat), to);
    game.push(vaulting({ seat, to }));
  },
});

function blameHazard(game: Bout, seat: Seat, square: Square): void {
  blame(game, hazardsFor(game, seat).find(({ squares }) => squares.includes(square))?.source.rule);
}

function weighted<Odds extends { wound: number; frag: number }>(risks: readonly Odds[], chance: number): Odds[] {
  return risks.map((risk) => ({ ...risk, wound: risk.wound * chance, frag: risk.frag * chance }));
}
