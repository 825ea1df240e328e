import { must, type Choice, type Rng, type Seat } from '../../../kernel/index.ts';
import type { Square } from '../arena/index.ts';
import { wayOfShove } from '../base/actions/shove.ts';
import { chanceToVault, wayOfFall } from '../base/actions/vault.ts';
import type { Pathfinder } from '../base/board/pathfinder.ts';
import type { ChoiceOf } from '../base/choices.ts';
import { woundsToFrag } from '../base/combat/odds.ts';
import { seatAt, squareOf } from '../base/fighters.ts';
import type { Hint } from '../base/hints.ts';
import type { Bout, BoutAction } from '../base/kit.ts';
import { risksOf } from '../base/movement/describe.ts';
import { adviceOn } from './chores.ts';
import { FAR } from './fields.ts';
import { attackFrom, carriedMatchups, likeliestTargets, shotsWith, volleyWorth, type Aimed } from './gunnery.ts';
import { runsOf, topOf } from './lists.ts';
import { leverWorth, Outlook } from './outlook.ts';
import { FRAG, risksWorth } from './worth.ts';

/** A choice, and what the turn is worth if it is made next. */
export interface Plan {
  readonly choice: Choice;
  readonly worth: number;
}

/** What a move must gain, so that the bot does not shuffle about for nothing. */
const BOTHER = 0.03;
/** What spending a card costs. */
const CARD = 0.9;
/** An attack that is worth less is not worth its ammo, or a player's time. */
const LEAST_ATTACK = 0.1;

/** Weighs the choices of one decision in a fighter's turn. */
export class Planner {
  readonly plans: Plan[] = [];
  readonly #game: Bout;
  readonly #seat: Seat;
  readonly #here: Square;
  readonly #hints: readonly Hint[];
  readonly #outlook: Outlook;
  /** What the rest of the turn is worth after something that is done on the spot. */
  readonly #rest: number;
  #canAttack = false;

  /** `heat` is what the fighter could fire with after moving. */
  constructor(game: Bout, seat: Seat, hints: readonly Hint[], heat: number) {
    const { points } = game.world.turn;
    this.#game = game;
    this.#seat = seat;
    this.#here = squareOf(game, seat);
    this.#hints = hints;
    this.#outlook = new Outlook(game, seat, hints, heat);
    this.#rest = Math.max(this.#outlook.goingOn(this.#here, points), this.#outlook.staying(this.#here));
  }

  /** Weighs choices that are all of one action. Of its moves and jumps, it keeps the best few. */
  weigh(action: BoutAction, choices: readonly Choice[], rng: Rng, keep: number): void {
    const [first] = choices;
    if (!first || adviceOn(this.#hints, first) < 0) return;
    if (action.traits?.volley) this.#weighAttacks(action, choices as Aimed[]);
    else if (action.traits?.moves && 'to' in first) this.#weighPlaces(action, choices as Going[], rng, keep);
    else for (const choice of choices) this.#add(choice, this.#worthOf(choice));
  }

  /** Adds a choice that the judge has weighed. */
  accept({ choice, worth }: Plan): void {
    this.#add(choice, this.#onTheSpot(worth));
  }

  #add(choice: Choice, worth: number): void {
    if (worth > -Infinity) this.plans.push({ choice, worth });
  }

  #worthOf(choice: Choice): number {
    const game = this.#game;
    const seat = this.#seat;
    switch (choice.type) {
      case 'end-turn':
        return this.#outlook.staying(this.#here);
      case 'pull-lever':
        return this.#onTheSpot(leverWorth(game, seat));
      case 'overheat':
        return this.#canAttack ? -Infinity : this.#onTheSpot(this.#overheatWorth());
      case 'stim':
        return this.#outlook.goingOn(this.#here, game.world.turn.points + 7) - CARD;
      case 'shove': {
        const { target } = choice as ChoiceOf<'shove'>;
        const victim = must(seatAt(game, target));
        const risks = risksOf(game, victim, must(wayOfShove(game, seat, this.#here, target)));
        const isInTheWay = this.#outlook.lures.some(({ square, worth }) => square === target && worth >= 6);
        return this.#onTheSpot(
          risksWorth(game, seat, victim, risks) + (isInTheWay && game.world.turn.points > 0 ? 4 : 0),
        );
      }
      default:
        return -Infinity;
    }
  }

  #onTheSpot(worth: number): number {
    return worth > LEAST_ATTACK ? worth + this.#rest : -Infinity;
  }

  #overheatWorth(): number {
    const game = this.#game;
    const { heat, fired } = game.world.turn;
    if (heat > 1 && !fired) return 0;
    const isFatal = woundsToFrag(game, this.#seat, { kind: '', name: '' }) === 1;
    return attackFrom(game, carriedMatchups(game, this.#seat, heat + 1), this.#here) - (isFatal ? FRAG : 0.6);
  }

  #weighAttacks(action: BoutAction, choices: readonly Aimed[]): void {
    const game = this.#game;
    const seat = this.#seat;
    const volleyOf = (choice: Choice) => must(action.traits?.volley?.(game, seat, choice));
    for (const sameGun of runsOf(choices, isSameGun)) {
      const first = must(sameGun[0]);
      const { shot } = volleyOf(first);
      if (shot.gun.aim === 'mine') {
        this.#add(first, this.#outlook.staying(this.#here) + BOTHER / 2);
        continue;
      }
      const shots = 'slot' in first ? shotsWith(game, seat, Number(first.slot), game.world.turn.heat) : 1;
      const after = action.traits?.weapon ? this.#rest : this.#outlook.staying(this.#here);
      for (const choice of likeliestTargets(game, seat, shot, sameGun)) {
        const worth = shots * volleyWorth(game, seat, volleyOf(choice));
        if (worth <= LEAST_ATTACK) continue;
        this.#canAttack = true;
        this.#add(choice, worth + after + BOTHER);
      }
    }
  }

  #weighPlaces(action: BoutAction, choices: readonly Going[], rng: Rng, keep: number): void {
    // Starting anywhere in the list settles ties fairly between the corners of a symmetric map.
    const start = rng.int(choices.length);
    const routes = this.#game.derived.pathfinder.of(this.#game);
    const worthOf =
      action.type === 'move'
        ? ({ to }: Going, toBeat: number) => this.#moveWorth(routes, to, toBeat)
        : (choice: Going) => this.#jumpWorth(action, choice);
    const best = topOf(choices, keep, worthOf, start);
    for (const { item, worth } of best) this.#add(item, worth - BOTHER);
  }

  #moveWorth(routes: Pathfinder, to: Square, toBeat: number): number {
    const left = this.#game.world.turn.points - routes.costTo(to);
    let worth = this.#outlook.arriving(to, left) - this.#outlook.costOfRisk(routes.riskTo(to));
    if (worth <= toBeat) return worth;
    for (const hint of this.#hints) {
      if (hint.type === 'keep-off' && routes.routeTo(to).some(({ square }) => square === hint.square))
        worth -= hint.worth;
    }
    return worth;
  }

  #jumpWorth(action: BoutAction, { type, to }: Going): number {
    const game = this.#game;
    const outlook = this.#outlook;
    const points = type === 'blink' ? 0 : type === 'vault' ? game.derived.distance(this.#here, to) : 1;
    const distances = outlook.lures[0]?.distances;
    const saved = (distances?.[this.#here] ?? FAR) - (distances?.[to] ?? FAR);
    const arriving = outlook.arriving(to, game.world.turn.points - points, saved >= Math.max(1, points));
    const cost =
      outlook.costOfRisk(game.derived.pathfinder.of(game).ground.riskOn(to)) + (action.traits?.gear ? CARD : 0);
    if (type !== 'vault') return arriving - cost;
    const chance = chanceToVault(game, this.#seat, to);
    const fall = risksWorth(game, this.#seat, this.#seat, risksOf(game, this.#seat, wayOfFall(game, this.#seat, to)));
    return chance * (arriving - cost) + (1 - chance) * (this.#rest + fall);
  }
}

interface Going extends Choice {
  readonly to: Square;
}

/** Choices for one gun differ only in their target. */
function isSameGun(a: Aimed, b: Aimed): boolean {
  for (const key in a) if (key !== 'target' && a[key as keyof Aimed] !== b[key as keyof Aimed]) return false;
  return true;
}
