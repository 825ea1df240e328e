import { setImmediate } from 'node:timers/promises';
import { decisionStream, thinkInSteps } from '../../bots/play.ts';
import type { Steps } from '../../bots/steps.ts';
import {
  clone,
  Edition,
  Game,
  must,
  type Choice,
  type GameDefinition,
  type Registry,
  type Setup,
  type State,
} from '../../kernel/index.ts';
import { timeLimit } from '../watchdog.ts';

export interface BotJob {
  readonly setup: Setup;
  readonly state: State;
  readonly firstDecision: number;
  readonly decision: number;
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

/**
 * Bots that take turns on the calling thread, so a quick one never waits for a slow one to finish. A job gives the same
 * choice wherever and however often it is run. A turn that lasts `runawayMs` is taken for a rule's endless loop.
 */
export function localBots(registry: Registry, runawayMs = GIVE_UP_MS): Bots {
  const guard = timeLimit(runawayMs);
  // By seed, which no two rooms share. The least recently used is first.
  const editions = new Map<Setup['seed'], Edition>();

  function* thought(definition: GameDefinition, { setup, state, firstDecision, decision: id }: BotJob): Steps<Choice> {
    // It is out of the map while in use, since a rule that is stopped may leave its tables half filled.
    const edition = editions.get(setup.seed) ?? new Edition(definition, setup);
    editions.delete(setup.seed);
    const game = new Game(edition, clone(state), { firstDecision });
    const decision = must(game.decisions.find((each) => each.id === id));
    const choice = yield* thinkInSteps(game, decision, decisionStream(setup.seed, decision));
    editions.set(setup.seed, edition);
    if (editions.size > EDITIONS_KEPT) editions.delete(must(editions.keys().next().value));
    return choice;
  }

  return {
    async think(job) {
      const steps = thought(await registry.load(job.setup.game), job);
      for (let spent = 0; spent < GIVE_UP_MS; await setImmediate()) {
        const began = performance.now();
        const choice = guard(() => runUntil(began + SLICE_MS, steps));
        if (choice) return choice;
        spent += performance.now() - began;
      }
      throw new Error(`The bot had not chosen after ${GIVE_UP_MS / 1000} seconds of thought.`);
    },
  };
}

function runUntil(end: number, steps: Steps<Choice>): Choice | undefined {
  let step = steps.next();
  while (!step.done && performance.now() < end) step = steps.next();
  return step.done ? step.value : undefined;
}
