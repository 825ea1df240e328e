import * as z from 'zod/mini';
import { InputError, parseWith, readJson, RULE_SET_LIMITS, within, type OptionRequest } from '../../../kernel/index.ts';
import { readRuleFile } from '../../../workshop/index.ts';
import { t } from '../../app/language.ts';

interface Tried {
  /** The rule, not yet checked. */
  readonly own?: readonly [unknown];
  readonly options?: OptionRequest;
  readonly back?: string;
}

const OPTIONS = z.record(z.string(), z.record(z.string(), z.unknown()));

/** What `trialRoute` wrote. Throws an `InputError` if it is bad. */
export function readTrialQuery(query: URLSearchParams): Tried {
  const [rule, options, back] = [query.get('rule'), query.get('options'), query.get('back')];
  if (rule === null && options === null) throw new InputError(t('This link names nothing to try.'));
  return {
    own: rule === null ? undefined : [within(t('The rule in this link'), () => readRuleFile(rule).data)],
    options:
      options === null
        ? undefined
        : within(t('The options in this link'), () => parseWith(OPTIONS, readJson(options, RULE_SET_LIMITS))),
    back: back ?? undefined,
  };
}
