import { decisionStream, think } from '../../bots/play.ts';
import { clone, Edition, Game, must, type Choice, type Registry, type Setup, type State } from '../../kernel/index.ts';

export interface BotJob {
  readonly setup: Setup;
  readonly state: State;
  readonly firstDecision: number;
  readonly decision: number;
}

export interface Bots {
  think(job: BotJob): Promise<Choice>;
}

const EDITIONS_KEPT = 64;

/** Bots that think on the calling thread. A job gives the same choice wherever and however often it is run. */
export function localBots(registry: Registry): Bots {
  // By seed, which no two rooms share. The least recently used is first.
  const editions = new Map<Setup['seed'], Edition>();
  return {
    async think({ setup, state, firstDecision, decision: id }) {
      const edition = editions.get(setup.seed) ?? new Edition(await registry.load(setup.game), setup);
      editions.delete(setup.seed);
      editions.set(setup.seed, edition);
      if (editions.size > EDITIONS_KEPT) editions.delete(must(editions.keys().next().value));

      const game = new Game(edition, clone(state), { firstDecision });
      const decision = must(game.decisions.find((each) => each.id === id));
      return think(game, decision, decisionStream(setup.seed, decision));
    },
  };
}
