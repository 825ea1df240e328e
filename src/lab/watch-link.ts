import { rulesAsked, type Setup, type SetupRequest } from '../kernel/index.ts';

/** The route on which the app plays one game of a study again. */
export function watchRoute(setup: Setup, settings: SetupRequest['settings'], seed: string): string {
  const request: SetupRequest = { seed, mode: setup.mode, seats: setup.seats, ...rulesAsked(setup), settings };
  return `#/watch/${setup.game}?setup=${encodeURIComponent(JSON.stringify(request))}`;
}
