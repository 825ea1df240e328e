import { msg, type Setup, type SetupRequest, type Text } from '../../kernel/index.ts';
import { captionOf, type Example, type Simulation } from '../../lab/simulation.ts';
import { watchRoute } from '../../lab/watch-link.ts';

const MOST_FAILURES_LISTED = 5;

export interface ReplayLink {
  readonly label: Text;
  readonly route: string;
}

/** Links to the games that are worth watching, and to the first few that threw. */
export function replaysOf(
  setup: Setup,
  settings: SetupRequest['settings'],
  examples: readonly Example[],
  simulations: readonly Simulation[],
): ReplayLink[] {
  const failures = simulations.flatMap(({ ledger }) => ledger.failures).slice(0, MOST_FAILURES_LISTED);
  return [
    ...examples.map((each) => ({ label: captionOf(each), route: watchRoute(setup, settings, each.seed, each.step) })),
    ...failures.map(({ setup, seed, error }) => ({
      label: msg('Game {seed} stopped with an error: {error}', { seed, error }),
      route: watchRoute(setup, settings, seed),
    })),
  ];
}
