import type { Seat } from '../../../kernel/index.ts';
import type { Square } from '../arena/index.ts';
import { pullLever } from '../base/actions/heat.ts';
import { chanceOfTotal } from '../base/arithmetic.ts';
import { LAVA, oncePerBoard } from '../base/board/board.ts';
import { FATAL } from '../base/board/ground.ts';
import { oddsOf, woundsToFrag } from '../base/combat/odds.ts';
import { costOf } from '../base/costs.ts';
import { fighterOf, sideOf } from '../base/fighters.ts';
import { isGlowing } from '../base/flow/rounds.ts';
import type { Hint } from '../base/hints.ts';
import type { Bout } from '../base/kit.ts';
import { FAR, fieldTo, type Field } from './fields.ts';
import { goalsOf, type Goal } from './goals.ts';
import { attackFrom, carriedMatchups, postWorth, type Matchup } from './gunnery.ts';
import { topOf } from './lists.ts';
import { firepowerOf, FRAG, harmWorth } from './worth.ts';

interface Lure extends Goal, Field {
  /** How near it is worth getting. */
  readonly nearest: number;
}

interface Threat {
  /** By square, the chance of being hit there. */
  readonly chances: Float64Array;
  readonly danger: number;
}

/** The share of a goal's worth that is felt from each distance. */
const PULL = Array.from({ length: FAR + 1 }, (_, distance) =>
  distance === 0 ? 0.85 : distance === FAR ? 0 : 0.7 / (1 + distance / 10),
);
const MOST_LURES = 4;
const SHOOTING_DISTANCE = 3;
/** How much of an opponent's firepower to fear. More makes a bot that hides, which is no fun to play against. */
const CAUTION = 0.15;
/** How far an opponent is taken to close in before shooting. */
const APPROACH = 3;

const scratchOf = oncePerBoard(({ content: { arena } }) => ({
  visits: new Float32Array(arena.squares.length),
  stands: new Float32Array(arena.squares.length),
  posts: new Float32Array(arena.squares.length),
}));

/** What each square is worth to a fighter at one decision. Only the newest outlook of a set-up is good. */
export class Outlook {
  /** The goals that pull hardest, the strongest first. */
  readonly lures: readonly Lure[];
  readonly #game: Bout;
  readonly #matchups: readonly Matchup[];
  readonly #threats: Threat[] = [];
  readonly #worth: ReturnType<typeof scratchOf>;
  readonly #frailty: number;

  constructor(game: Bout, seat: Seat, hints: readonly Hint[], heat: number) {
    const { square: here, team } = fighterOf(game, seat);
    const { visits, stands, posts } = (this.#worth = scratchOf(game));
    this.#game = game;
    this.#matchups = carriedMatchups(game, seat, heat);
    this.#frailty = woundsToFrag(game, seat, LAVA) <= 3 ? 2.5 : 1;
    for (const table of [visits, stands, posts]) table.fill(0);

    const lures: Lure[] = [];
    for (const { square, worth, type } of goalsOf(game, seat, hints)) {
      if (type === 'visit' && square === here) continue;
      if (type === 'visit') add(visits, square, worth);
      const { distances, jumps } = fieldTo(game, team, square);
      lures.push({ square, worth, type, distances, jumps, nearest: type === 'chase' ? SHOOTING_DISTANCE : 0 });
    }
    this.lures = here === null ? lures : strongest(lures, here);

    if (isGlowing(game))
      for (const square of game.derived.squaresOf('channel')) add(stands, square, -3 * this.#frailty);
    if (heat >= costOf(game, seat, pullLever) && game.world.lever === null) {
      const worth = leverWorth(game, seat);
      if (worth > 0) for (const square of game.derived.squaresOf('lever')) posts[square] = worth;
    }
    for (const hint of hints) {
      if (hint.type === 'stand') for (const square of hint.squares) add(stands, square, hint.worth);
      if (hint.type === 'post' && isInReach(game, hint.shot.from))
        posts[hint.shot.from] = postWorth(game, seat, hint.shot, hint.covers);
    }
    game.world.fighters.forEach((other, otherSeat) => {
      if (other.square === null || sideOf(game, otherSeat) === sideOf(game, seat)) return;
      const danger = CAUTION * this.#frailty * firepowerOf(game, other);
      this.#threats.push({ chances: chancesFrom(game, other.square, other.build.accuracy), danger });
    });
  }

  /** What it costs to go through hazards of so many dice. */
  costOfRisk(dice: number): number {
    return dice >= FATAL ? 3 * FRAG : 0.7 * dice * this.#frailty;
  }

  /** What it is worth to get to a square with some points left, to do there what can be done, and perhaps to go on. */
  arriving(square: Square, left: number, goesOn = false): number {
    const visit = this.#worth.visits[square] ?? 0;
    const post = this.#worth.posts[square] ?? 0;
    const attack = attackFrom(this.#game, this.#matchups, square);
    if (post > attack) return visit + post + this.staying(square);
    const isStop = goesOn || visit > 0 || attack > 0 || this.lures[0]?.jumps[square] === 1;
    return visit + attack + (isStop ? this.goingOn(square, left) : this.staying(square));
  }

  /** What it is worth to end the turn on a square. */
  staying(square: Square): number {
    return this.#pull(square, 0) + (this.#worth.stands[square] ?? 0) - this.#exposure(square);
  }

  /** What it is worth to be on a square with points left to spend. Each gives some hope of a safer place to stop. */
  goingOn(square: Square, left: number): number {
    const stand = this.#worth.stands[square] ?? 0;
    const stuck = left >= 3 ? 0.4 : 1 - left / 5;
    return this.#pull(square, left) + (stand < 0 ? stuck * stand : stand) - stuck * this.#exposure(square);
  }

  #pull(square: Square, left: number): number {
    let best = 0;
    for (const lure of this.lures) {
      if (lure.square !== square || lure.type === 'chase') best = Math.max(best, pullOf(lure, square, left));
      else if (lure.type === 'hold') best = Math.max(best, lure.worth);
    }
    return best;
  }

  #exposure(square: Square): number {
    let exposure = 0;
    for (const { chances, danger } of this.#threats) exposure += danger * (chances[square] as number);
    return exposure;
  }
}

function pullOf({ worth, distances, nearest }: Lure, square: Square, left: number): number {
  return worth * (PULL[Math.max((distances[square] as number) - left, nearest)] as number);
}

const knownChances = oncePerBoard((): Float64Array[][] => []);

/** By square, the chance that an opponent who closes in from a square will hit it. A wall between them is some help. */
function chancesFrom(game: Bout, from: Square, accuracy: number): Float64Array {
  const board = game.derived;
  return ((knownChances(game)[accuracy] ??= [])[from] ??= Float64Array.from(
    board.distancesFrom(from),
    (distance, to) => {
      const chance = chanceOfTotal(accuracy, Math.max(0, distance - APPROACH));
      return chance === 0 || board.sight.plain.between(from, to, []).clear ? chance : 0.6 * chance;
    },
  ));
}

function isInReach(game: Bout, square: Square): boolean {
  return game.world.turn.points > 0 && game.derived.pathfinder.of(game).reached.includes(square);
}

function add(table: Float32Array, square: Square, worth: number): void {
  table[square] = (table[square] ?? 0) + worth;
}

function strongest(lures: Lure[], here: Square): Lure[] {
  return topOf(lures, MOST_LURES, (lure) => pullOf(lure, here, 0)).map(({ item }) => item);
}

/** What the pour would do to those in the channels who have had their turn in this round, and so cannot leave. */
export function leverWorth(game: Bout, seat: Seat): number {
  const channels = game.derived.squaresOf('channel');
  let worth = 0;
  for (let victim = 0; victim < seat; victim++) {
    if (!channels.includes(fighterOf(game, victim).square ?? -1)) continue;
    worth += harmWorth(
      game,
      seat,
      oddsOf(game, { seat: victim, dice: game.content.numbers.lavaDice, cover: 0 }, LAVA),
      LAVA,
    );
  }
  return worth;
}
