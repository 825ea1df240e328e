import {
  InputError,
  parseWith,
  readJson,
  setupRequestSchema,
  within,
  type FileLimits,
  type GameDefinition,
  type SetupRequest,
} from '../../kernel/index.ts';
import { t } from '../app/language.ts';
import type { Draft, GameScreen } from '../games/screen.ts';
import { randomWord } from '../match/random-word.ts';
import { choiceOfQuery } from '../rules/choice.ts';
import { withShared, type Laid } from './draft.ts';

export const LINK_LIMITS: FileLimits = { bytes: 512 * 1024, depth: 34 };

/** The request in a link's `setup` parameter. Without a seed, it is dealt at random. */
export function requestOfLink(setup: string): SetupRequest {
  return within(t('The set-up in this link'), () => {
    const request = readJson(setup, LINK_LIMITS);
    if (typeof request !== 'object' || Array.isArray(request)) throw new InputError(t('It must be a JSON object.'));
    return parseWith(setupRequestSchema, { seed: randomWord(), ...request });
  });
}

/** A draft with the mode, rules and settings that a link names. Throws an `InputError` if any of them is bad. */
export function withLink(
  { definition, screen }: { definition: GameDefinition; screen?: GameScreen },
  draft: Draft,
  query: URLSearchParams,
): Laid {
  if (query.size === 0) return { draft };
  return within(t('This link'), () =>
    withShared(definition, draft, {
      ...choiceOfQuery(definition, query),
      ...(query.has('mode') && { mode: query.get('mode') ?? undefined }),
      settings: screen?.settingsFromLink?.(query),
    }),
  );
}
