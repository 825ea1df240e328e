import { InputError, msg, type Message, type Text } from '../../kernel/index.ts';
import { type Farewell, type Refused } from '../../protocol/index.ts';

export const DISK_FULL: Message = msg('The server’s disk is full, so nothing can be saved until its owner makes room.');

export const HALTED: Message = msg(
  'A house rule would not stop running, so this room is halted. It can go on when the server’s owner has fixed the rule.',
);

/** A command that is not allowed just now. */
export class Declined extends InputError {
  constructor(
    readonly code: Refused['code'],
    reason: Text,
  ) {
    super(reason);
  }
}

/** A connection or request that cannot be served, now or later. */
export class TurnedAway extends InputError {
  constructor(
    readonly farewell: Farewell,
    reason: Text,
  ) {
    super(reason);
  }
}

export class TooManyRooms extends InputError {}
