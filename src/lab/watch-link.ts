import type { Setup, SetupRequest } from '../kernel/index.ts';

/** The route on which the app plays one game of a study again. */
export function watchRoute(
  { game, mode, seats, rules, own, base }: Setup,
  settings: SetupRequest['settings'],
  seed: string,
): string {
  const options = base ? { ...rules, base } : rules;
  const request: SetupRequest = { seed, mode, seats, rules: Object.keys(rules), options, own, settings };
  return `#/watch/${game}?setup=${encodeURIComponent(JSON.stringify(request))}`;
}
