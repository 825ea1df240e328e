import type { CrewView } from '../../../games/brinelock/types.ts';
import { t } from '../../app/language.ts';

/** What has become of a crew member, unless they are still free to act. */
export function standingOf({ state, passed }: CrewView): string | undefined {
  return {
    inside: passed ? t('Passed') : undefined,
    aboard: t('In the bell'),
    escaped: t('Surfaced'),
    dead: t('Dead'),
  }[state];
}
