import {
  must,
  Refusal,
  resample,
  Rng,
  type Bot,
  type BotTurn,
  type Choice,
  type Decision,
  type Game,
  type GameDefinition,
  type GameTypes,
  type Match,
  type Seat,
  type Seed,
  type SeatSetup,
} from '../kernel/index.ts';
import { withHabits } from './habits.ts';
import { randomBot } from './random.ts';
import { ITERATIONS, searchBot } from './search/search.ts';
import { stepsOf, type Steps } from './steps.ts';

/** The bot for a seat. A seat that a person plays gets the heuristic one, for hints and for standing in. */
export function botFor<T extends GameTypes>(
  definition: GameDefinition<T>,
  { player, level = 'normal' }: Pick<SeatSetup, 'player' | 'level'>,
): Bot<T> {
  if (player === 'search') return searchBot(definition.heuristic ?? randomBot, ITERATIONS[level]);
  return player === 'random' ? randomBot : (definition.heuristic ?? randomBot);
}

/** What the bots' own dice are keyed from for a whole game, apart from its dice and decks. */
export function botStream(seed: Seed): Rng {
  return Rng.from(`${seed}/bots`);
}

/** The bots' stream for one decision, for a host that may be restarted between any two. */
export function decisionStream(seed: Seed, decision: Pick<Decision, 'id'>): Rng {
  return Rng.from(`${seed}/bots/${decision.id}`);
}

/** Whether people began this game and none has anything more to decide, so that nobody should wait on its bots. */
export function peopleHaveLeft<T extends GameTypes>(game: Game<T>): boolean {
  const people = game.seats.filter((seat) => game.seat(seat).player === 'human');
  const hasLeft = (seat: Seat) => game.seat(seat).conceded || game.edition.definition.hasLeft?.(game, seat);
  return people.length > 0 && people.every(hasLeft);
}

/** Shows a bot only resampled copies of the game. */
class Blindfold<T extends GameTypes> implements BotTurn<T> {
  readonly #game: Game<T>;

  constructor(
    game: Game<T>,
    readonly decision: Decision,
    readonly rng: Rng,
  ) {
    this.#game = game;
  }

  imagine(): Game<T> {
    return resample(this.#game, this.decision.seat, this.rng);
  }
}

/** What the bot in a decision's seat chooses. */
export function think<T extends GameTypes>(
  game: Game<T>,
  decision: Decision,
  rng: Rng,
  bot: Bot<T> = seatedBot(game, decision.seat),
): Choice {
  return bot.choose(new Blindfold(game, decision, rng));
}

/** The same choice, for a host that shares a thread among several bots. */
export function thinkInSteps<T extends GameTypes>(game: Game<T>, decision: Decision, rng: Rng): Steps<Choice> {
  return stepsOf(seatedBot(game, decision.seat), new Blindfold(game, decision, rng));
}

function seatedBot<T extends GameTypes>(game: Game<T>, seat: Seat): Bot<T> {
  const { definition, seatSetups } = game.edition;
  const bot = botFor(definition, { player: game.seat(seat).player, level: seatSetups[seat]?.level });
  return withHabits(bot, game.edition, seat);
}

/**
 * Dealing afresh costs a third of a heuristic's time, and conformance shows that it chooses alike without. So a run of
 * bots hands it the game itself.
 */
function thinkInRun<T extends GameTypes>(game: Game<T>, decision: Decision, rng: Rng, bot: Bot<T>): Choice {
  if (game.seat(decision.seat).player !== 'heuristic' || !game.edition.definition.heuristic)
    return think(game, decision, rng, bot);
  return bot.choose({ decision, rng, imagine: () => game });
}

/** The bots' own dice in a run, keyed as a game's are, so that one more question or doubt leaves the others' alone. */
class BotDice {
  readonly #key: Rng['state'];
  /** For each seat and kind of question, its latest stream. */
  readonly #streams: Map<string, { round: number; rng: Rng }>[] = [];
  #round = 0;

  constructor(rng: Rng) {
    this.#key = rng.key();
  }

  for<T extends GameTypes>(game: Game<T>, { seat, kind }: Decision): Rng {
    const round = (this.#round = Math.max(this.#round, game.edition.definition.round(game)));
    const streams = (this.#streams[seat] ??= new Map());
    const latest = streams.get(kind);
    if (latest?.round === round) return latest.rng;
    const rng = Rng.keyed(this.#key, kind, round, seat);
    streams.set(kind, { round, rng });
    return rng;
  }
}

/** Bots in every seat of one game. */
export class BotRun<T extends GameTypes> {
  readonly #bots: readonly Bot<T>[];
  readonly #dice: BotDice;

  constructor(
    private readonly game: Game<T>,
    rng: Rng,
  ) {
    this.#dice = new BotDice(rng);
    this.#bots = game.seats.map((seat) => seatedBot(game, seat));
  }

  /** Answers an open decision, and returns the choice. */
  answer(decision: Decision): Choice {
    const { game } = this;
    const choice = thinkInRun(game, decision, this.#dice.for(game, decision), must(this.#bots[decision.seat]));
    expectTaken(game.choose(decision, choice), choice);
    return choice;
  }
}

/** Lets bots play every seat until the game ends or `limit` decisions are made, and returns how many were. */
export function playOut<T extends GameTypes>(
  game: Game<T>,
  rng: Rng,
  limit = Infinity,
  onChoice?: (choice: Choice) => void,
): number {
  const bots = new BotRun(game, rng);
  let decisions = 0;
  for (; !game.outcome && decisions < limit; decisions++) {
    const choice = bots.answer(must(game.decisions[0], 'an open decision'));
    onChoice?.(choice);
  }
  return decisions;
}

/** The same for a match, which records each choice. It stops when a person has the next decision. */
export function playRecorded(match: Match, rng: Rng, limit = Infinity): void {
  const dice = new BotDice(rng);
  for (let decisions = 0; decisions < limit; decisions++) {
    const [decision] = match.game.decisions;
    if (!decision || match.game.seat(decision.seat).player === 'human') return;
    const { seat, id } = decision;
    const choice = thinkInRun(match.game, decision, dice.for(match.game, decision), seatedBot(match.game, seat));
    expectTaken(match.submit({ type: 'choose', seat, decision: id, choice }), choice);
  }
}

function expectTaken(result: unknown, choice: Choice): void {
  if (result instanceof Refusal) throw new Error(`A bot chose ${JSON.stringify(choice)}: ${result.reason}`);
}
