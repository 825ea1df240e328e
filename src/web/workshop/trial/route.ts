import type { OptionRequest, RuleData } from '../../../kernel/index.ts';

interface Extras {
  /** The builder's route, for the way back. */
  readonly back?: string;
  /** The rule's own under its id, and base numbers under `base`. */
  readonly options?: OptionRequest;
}

/** Where a data rule is tried, or with none the base numbers. The route holds all that it needs, so it can be reloaded. */
export function trialRoute(game: string, rule: RuleData | undefined, { back, options }: Extras = {}): string {
  const query = new URLSearchParams();
  if (back) query.set('back', back);
  if (options) query.set('options', JSON.stringify(options));
  if (rule) query.set('rule', JSON.stringify(rule));
  return `/try/${game}?${query}`;
}
