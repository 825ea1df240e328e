import { causeOf, messageOf as englishOf } from '../../kernel/index.ts';
import { usePhrases } from '../app/phrases.ts';

/** What to say, in the device's language, of anything that was thrown. */
export function messageOf(error: unknown): string {
  const cause = causeOf(error);
  if (typeof cause === 'string') return cause;
  return usePhrases.getState().language?.word(cause) ?? englishOf(error);
}
