import {
  InputError,
  parseWith,
  readJson,
  setupRequestSchema,
  within,
  type FileLimits,
  type SetupRequest,
} from '../../kernel/index.ts';
import type { Playable } from '../games/load.ts';
import type { Draft } from '../games/screen.ts';
import { randomWord } from '../match/random-word.ts';
import { choiceOfQuery } from '../rules/choice.ts';
import { withMode } from './draft.ts';

const LIMITS: FileLimits = { bytes: 512 * 1024, depth: 16 };

/** The request in a link's `setup` parameter. Without a seed, it is dealt at random. */
export function requestOfLink(setup: string): SetupRequest {
  return within('The set-up in this link', () => {
    const request = readJson(setup, LIMITS);
    if (typeof request !== 'object' || Array.isArray(request)) throw new InputError('It must be a JSON object.');
    return parseWith(setupRequestSchema, { seed: randomWord(), ...request });
  });
}

/** A draft with the mode, rules and settings that a link names. Throws an `InputError` if any of them is bad. */
export function withLink({ definition, screen }: Playable, draft: Draft, query: URLSearchParams): Draft {
  return within('This link', () => ({
    ...withMode(definition, draft, query.get('mode') ?? draft.mode),
    ...choiceOfQuery(definition.rules, query),
    settings: { ...draft.settings, ...screen.settingsFromLink?.(query) },
  }));
}
