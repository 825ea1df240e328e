import { InputError } from '../../kernel/index.ts';
import type { Farewell, Refused } from '../../protocol/index.ts';

export const DISK_FULL = 'The server’s disk is full, so nothing can be saved until its owner makes room.';

/** A command that is not allowed just now. */
export class Declined extends InputError {
  constructor(
    readonly code: Refused['code'],
    reason: string,
  ) {
    super(reason);
  }
}

/** A connection or request that cannot be served, now or later. */
export class TurnedAway extends InputError {
  constructor(
    readonly farewell: Farewell,
    reason: string,
  ) {
    super(reason);
  }
}

export class TooManyRooms extends InputError {}
