import type { Dive } from './kit.ts';
import type { Threat } from './shapes.ts';

/** Lets house rules step in before something happens, and says whether one kept it from happening. */
export function avert(game: Dive, threat: Threat): boolean {
  const outcome = { averted: false };
  game.trigger('threatened', { threat, outcome });
  return outcome.averted;
}

/** Whether no house rule would avert it, as things stand. It changes nothing, and so is what previews ask. */
export const looms = (game: Dive, threat: Threat): boolean => !game.modify('isAverted', false, threat);
