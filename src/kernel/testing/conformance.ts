import { clone, equal } from '../data/json.ts';
import { must } from '../data/must.ts';
import { patchBetween } from '../data/patch.ts';
import { Rng } from '../data/rng.ts';
import { Refusal, type Decision } from '../engine/decision.ts';
import { Game } from '../engine/game.ts';
import { randomChoice, resample } from '../engine/resample.ts';
import { viewOf } from '../engine/view.ts';
import { logEntryOf } from '../match/history.ts';
import { Match } from '../match/match.ts';
import { readSave, writeSave } from '../match/save.ts';
import { rerunMatches } from '../match/summary.ts';
import type { GameDefinition } from '../parts/definition.ts';
import type { GameEvent } from '../parts/event.ts';
import type { Choice, GameTypes, Seat } from '../parts/types.ts';
import { anyGame, Registry } from '../setup/registry.ts';
import { createSetup, type SetupRequest } from '../setup/setup.ts';
import { randomRequest } from './random-setup.ts';

export interface Conformance<T extends GameTypes> {
  readonly games: number;
  readonly seed?: string;
  /** Makes a set-up. By default it is `randomRequest`, which knows nothing of a game's own settings. */
  request?(rng: Rng): SetupRequest;
  /** What play must never change, such as a sorted list of all the cards. */
  conserved?(game: Game<T>): unknown;
  /** Each kind of secret, as it is hidden from a seat. Each must vary under `resample` at some point. */
  readonly secrets?: Readonly<Record<string, (game: Game<T>, seat: Seat) => unknown>>;
  /** For an open-ended game, the number of decisions to stop at. Any other game must end. */
  readonly stopAfter?: number;
  /** The checks on copies and secrets are slow, and run at one decision in this many. It is 10 if absent. */
  readonly probeEvery?: number;
}

const MOST_DECISIONS = 20_000;

/** Plays seeded games, and throws at the first broken promise of the kernel. Returns how many decisions it checked. */
export async function checkConformance<T extends GameTypes>(
  definition: GameDefinition<T>,
  spec: Conformance<T>,
): Promise<number> {
  const unvaried = new Set(Object.keys(spec.secrets ?? {}));
  let decisions = 0;
  for (let index = 0; index < spec.games; index++) {
    const rng = Rng.from(`${spec.seed ?? 'conformance'}/${index}`);
    const request = spec.request?.(rng) ?? randomRequest(definition, rng);
    const trial = new Trial(Match.start(definition, createSetup(definition, request)), spec, rng, unvaried);
    try {
      decisions += await trial.play(index % 2 === 1);
    } catch (cause) {
      const { settings, ...shown } = request;
      const place = `game ${index}, entry ${trial.match.history.length}, of ${JSON.stringify(shown)}`;
      throw new Error(`${(cause as Error).message}\nIn ${place}`, { cause });
    }
  }
  if (unvaried.size > 0) throw new Error(`These secrets never varied under resample: ${[...unvaried].join(', ')}.`);
  return decisions;
}

class Trial<T extends GameTypes> {
  readonly #pieces: unknown;

  constructor(
    readonly match: Match<T>,
    private readonly spec: Conformance<T>,
    private readonly rng: Rng,
    private readonly unvaried: Set<string>,
  ) {
    this.#pieces = clone(spec.conserved?.(match.game));
  }

  /** The heuristic bot reaches parts of a game that random play seldom does, so it guides half of the games. */
  async play(guided: boolean): Promise<number> {
    const { match, spec, rng } = this;
    const opening = clone(match.game.state);
    let decisions = 0;
    while (!match.game.outcome && decisions !== spec.stopAfter) {
      if (++decisions > MOST_DECISIONS) throw new Error(`The game did not end in ${MOST_DECISIONS} decisions.`);
      const decision = rng.pick(match.game.decisions);
      const choice = this.#choose(decision, guided && rng.int(10) > 0);
      const isProbed = rng.int(spec.probeEvery ?? 10) === 0;
      if (isProbed) this.#probe(decision, choice);
      const lazy = isProbed ? match.game.clone({ isLazy: true }) : undefined;
      this.#applyWithTwin(decision, choice);
      if (lazy) this.#catchUp(lazy, decision, choice);
      same('Pieces are not conserved', this.#pieces, spec.conserved?.(match.game));
    }
    if (!rerunMatches(match)) throw new Error('A replay does not reach the same state.');
    const { definition } = match.game.edition;
    const registry = new Registry({ [definition.id]: () => Promise.resolve(anyGame(definition)) });
    const reopened = await readSave(writeSave(match.record), registry);
    same('A save does not open as it was', match.record, reopened.record);
    reopened.undo({ length: 1 });
    same('Undoing everything does not give the opening state', opening, reopened.game.state);
    return decisions;
  }

  #choose(decision: Decision, guided: boolean): Choice {
    const { match, rng } = this;
    const { heuristic } = match.game.edition.definition;
    if (!guided || !heuristic) return randomChoice(match.game, decision, rng);
    return heuristic.choose({ decision, rng, imagine: () => resample(match.game, decision.seat, rng) });
  }

  /** The twin is restored from JSON and records nothing, and must still do just what the match does. */
  #applyWithTwin({ id, seat }: Decision, choice: Choice): void {
    const { game } = this.match;
    const restored = JSON.parse(JSON.stringify(game.state)) as typeof game.state;
    const twin = new Game(game.edition, restored, { firstDecision: game.decisionIds.first });
    same('Restoring changes the open decisions', game.decisions, twin.decisions);
    choose(twin, id, choice);
    const entry = this.match.submit({ type: 'choose', seat, decision: id, choice });
    if (entry instanceof Refusal) throw new Error(`${JSON.stringify(choice)} is refused: ${entry.reason}`);
    same(`Restoring changes what ${JSON.stringify(choice)} does`, game.state, twin.state);
  }

  #catchUp(lazy: Game<T>, { id }: Decision, choice: Choice): void {
    choose(lazy, id, choice);
    const positions = [this.match.game, lazy].map(({ world, decisions }) => [
      world,
      decisions.map((next) => [next.id, next.default, next.choices]),
    ]);
    same(`A lazy game differs after ${JSON.stringify(choice)}`, ...positions);
  }

  #probe(decision: Decision, choice: Choice): void {
    const { game } = this.match;
    const before = clone(game.state);
    const own = objectsIn(game.state);
    if ([...objectsIn(game.clone().state)].some((part) => own.has(part))) throw new Error('A clone shares an object.');
    this.#probeSecrets(decision.seat);
    this.#probeSecrets(this.rng.pick(game.seats));
    this.#probeEvents(decision, choice);
    this.#probeHeuristic(decision);
    same('Looking at the game changes it', before, game.state);
  }

  #probeSecrets(seat: Seat): void {
    const { game } = this.match;
    const other = resample(game, seat, this.rng);
    same(`A secret leaks into the view of seat ${seat}`, viewOf(game, seat), viewOf(other, seat));
    same('A secret leaks into the public view', viewOf(game, 'public'), viewOf(other, 'public'));
    same('Resampling does not conserve pieces', this.#pieces, this.spec.conserved?.(other));
    const key = this.rng.key();
    const [first, second] = [game, other].map((each) => resample(each, seat, new Rng(key)).state);
    same(`States that differ only in secrets do not resample alike for seat ${seat}`, first, second);
    for (const [name, secret] of Object.entries(this.spec.secrets ?? {})) {
      if (this.unvaried.has(name) && !equal(secret(game, seat), secret(other, seat))) this.unvaried.delete(name);
    }
  }

  #probeHeuristic(decision: Decision): void {
    const { game } = this.match;
    const { heuristic } = game.edition.definition;
    const choices = [game, resample(game, decision.seat, Rng.from(decision.id))].map((shown) =>
      heuristic?.choose({ decision, rng: Rng.from(decision.id), imagine: () => shown }),
    );
    same('The heuristic bot relies on a secret', ...choices);
  }

  /** A choice that reveals nothing must show its seat the same, however the secrets lie. */
  #probeEvents({ id, seat }: Decision, choice: Choice): void {
    const { game } = this.match;
    const seen = [false, true].map((redealt) => {
      const events: GameEvent[] = [];
      const options = { record: (event: GameEvent) => events.push(event) };
      const copy = redealt ? resample(game, seat, this.rng, options) : game.clone(options);
      choose(copy, id, choice);
      if (copy.revealed) return;
      return { events: logEntryOf({ id, events }, seat).events, view: viewOf(copy, seat) };
    });
    if (seen[0] && seen[1]) same(`A secret leaks through ${JSON.stringify(choice)}, which is no reveal`, ...seen);
  }
}

function choose<T extends GameTypes>(game: Game<T>, id: number, choice: Choice): void {
  const taken = game.choose(must(game.decisions.find((decision) => decision.id === id)), clone(choice));
  if (taken instanceof Refusal) throw new Error(`${JSON.stringify(choice)} is refused by a copy: ${taken.reason}`);
}

function same(fault: string, ...[a, b]: unknown[]): void {
  if (equal(a, b)) return;
  const differences = JSON.stringify(patchBetween({ at: clone(a) }, { at: clone(b) }).slice(0, 5));
  throw new Error(`${fault}: ${differences.slice(0, 1000)}`);
}

function objectsIn(value: unknown, found = new Set<object>()): Set<object> {
  if (typeof value !== 'object' || value === null) return found;
  found.add(value);
  for (const part of Object.values(value)) objectsIn(part, found);
  return found;
}
