import type { Setup, SetupRequest } from '../../kernel/index.ts';
import type { Example, Simulation } from '../../lab/simulation.ts';
import { watchRoute } from '../../lab/watch-link.ts';
import { t } from '../app/language.ts';

const MOST_FAILURES_LISTED = 5;

export interface ReplayLink {
  readonly label: string;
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
    ...examples.map(({ label, seed, step }) => ({ label, route: watchRoute(setup, settings, seed, step) })),
    ...failures.map(({ setup, seed, error }) => ({
      label: t('Game {seed} stopped with an error: {error}', { seed, error }),
      route: watchRoute(setup, settings, seed),
    })),
  ];
}
