import { setImmediate } from 'node:timers/promises';
import { decisionStream, thinkInSteps } from '../../bots/play.ts';
import { RULES, type Steps } from '../../bots/steps.ts';
import {
  clone,
  Edition,
  Game,
  must,
  resample,
  Rng,
  type Choice,
  type GameDefinition,
  type Registry,
  type Setup,
  type State,
} from '../../kernel/index.ts';
import { runWithin } from '../watchdog.ts';

export interface BotJob {
  readonly setup: Setup;
  readonly state: State;
  readonly firstDecision: number;
  readonly decision: number;
  /** How long the game's rules may run at a stretch, if they are timed. */
  readonly ruleMs?: number;
}

export interface Bots {
  /** It rejects with `Runaway` if a rule had to be stopped. */
  think(job: BotJob): Promise<Choice>;
}

const EDITIONS_KEPT = 64;
/** How long a bot has the thread before the next takes its turn. It finishes the step that it is on. */
const SLICE_MS = 10;
/** The most that a bot's own turns may add up to for one choice. Its wait for the others does not count. */
const GIVE_UP_MS = 120_000;
/** A step of a bot's own reckoning has this many times as long as a rule. On the largest arena it can take a second. */
const RECKONING = 10;

/**
 * Bots that take turns on the calling thread, so a quick one never waits for a slow one to finish. A job gives the same
 * choice wherever and however often it is run.
 */
export function localBots(registry: Registry): Bots {
  // By seed, which no two rooms share. The least recently used is first.
  const editions = new Map<Setup['seed'], Edition>();

  function* thought(definition: GameDefinition, job: BotJob): Steps<Choice> {
    const { setup, state, firstDecision, decision: id, ruleMs } = job;
    // It is out of the map while in use, since a rule that is stopped may leave its tables half filled.
    const edition = editions.get(setup.seed) ?? new Edition(definition, setup);
    editions.delete(setup.seed);
    const game = new Game(edition, clone(state), { firstDecision });
    const decision = must(game.decisions.find((each) => each.id === id));
    if (ruleMs) {
      // Only bots call these two hooks, in the midst of their reckoning. A loop in either is found sooner here.
      yield RULES;
      resample(game, decision.seat, new Rng(state.chance.key)).hints(decision.seat);
      yield;
    }
    const choice = yield* thinkInSteps(game, decision, decisionStream(setup.seed, decision));
    editions.set(setup.seed, edition);
    if (editions.size > EDITIONS_KEPT) editions.delete(must(editions.keys().next().value));
    return choice;
  }

  return {
    async think(job) {
      const steps = thought(await registry.load(job.setup.game), job);
      const { ruleMs } = job;
      const turn = turnsOf(steps, ruleMs);
      for (let spent = 0; spent < GIVE_UP_MS; await setImmediate()) {
        const began = performance.now();
        const choice = runWithin(ruleMs ? ruleMs * RECKONING : GIVE_UP_MS, () => turn(began + SLICE_MS));
        if (choice) return choice;
        spent += performance.now() - began;
      }
      throw new Error(`The bot had not chosen after ${GIVE_UP_MS / 1000} seconds of thought.`);
    },
  };
}

/** Gives what takes steps until a time, and returns the choice once it is made. */
function turnsOf(steps: Steps<Choice>, ruleMs: number | undefined): (end: number) => Choice | undefined {
  let step: ReturnType<typeof steps.next> | undefined;
  return (end) => {
    do step = runWithin(step?.value === RULES ? ruleMs : undefined, () => steps.next());
    while (!step.done && performance.now() < end);
    return step.done ? step.value : undefined;
  };
}
