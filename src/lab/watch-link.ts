import { linkCode, rulesAsked, type Language, type Setup, type SetupRequest } from '../kernel/index.ts';
import type { PartedPair } from './comparison.ts';
import type { Contrast } from './contrast.ts';
import { OFF_AND_ON, type SideNames } from './words/comparison.ts';

type Settings = SetupRequest['settings'];

function requestFor(setup: Setup, settings: Settings, seed: string): SetupRequest {
  return { seed, mode: setup.mode, seats: setup.seats, ...rulesAsked(setup), settings };
}

/** The route on which the app plays one game of a study again, and opens it at `step`. */
export function watchRoute(setup: Setup, settings: Settings, seed: string, step?: number): string {
  const request = encodeURIComponent(JSON.stringify(requestFor(setup, settings, seed)));
  return `#/watch/${setup.game}?setup=${request}${step === undefined ? '' : `&step=${step}`}`;
}

interface LinkedSide {
  readonly name: string;
  readonly request: SetupRequest;
  /** How many choices it had made at the last position that both games share. */
  readonly parts: number;
}

export interface PairLink extends Readonly<Record<'off' | 'on', LinkedSide>> {
  readonly title: string;
  /** How many choices the game with the rule had made before each use of it. */
  readonly uses: readonly number[];
}

/** The route on which the app shows both games of a pair. */
export function pairRoute(
  contrast: Contrast,
  settings: Settings,
  { seed, parting, uses }: PartedPair,
  language: Language,
  names: SideNames = OFF_AND_ON,
): string {
  const side = (which: 'off' | 'on'): LinkedSide => ({
    name: language.word(names[which]),
    request: requestFor(contrast[which], settings, seed),
    parts: parting[which],
  });
  const link: PairLink = {
    title: language.word(contrast.title),
    off: side('off'),
    on: side('on'),
    uses: uses.map(({ decision }) => decision),
  };
  return `#/pair/${contrast.on.game}?of=${linkCode(JSON.stringify(link))}`;
}
