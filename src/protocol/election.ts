import type { Pace } from './client-messages.ts';
import { LIMITS } from './limits.ts';

/** How long a host must have been away before the others can replace them. It is never less than they have to move. */
export function hostAwaySeconds({ turnSeconds }: Pace): number {
  return Math.max(LIMITS.hostAwaySeconds, turnSeconds ?? 0);
}
