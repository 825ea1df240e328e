import type { Triggers } from './hooks.ts';
import type { Bout } from './kit.ts';

/** The moments at which a house rule can keep something from happening. */
export type ThreatHook = {
  [Hook in keyof Triggers]: Triggers[Hook] extends { averted: boolean } ? Hook : never;
}[keyof Triggers];

/** Tells the house rules what is about to happen, and says whether one of them has averted it. */
export function isAverted<Hook extends ThreatHook>(
  game: Bout,
  hook: Hook,
  facts: Omit<Triggers[Hook], 'averted'>,
): boolean {
  if (!game.edition.triggers.has(hook)) return false;
  const threat = { ...facts, averted: false };
  game.trigger(hook, threat as Triggers[Hook]);
  return threat.averted;
}
