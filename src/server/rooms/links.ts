// A room and its rematches know each person by the same token, so a link is replaced in all of them at once.
import { InputError, msg, Runaway } from '../../kernel/index.ts';
import type { Member } from '../store/records.ts';
import type { Push } from './calls.ts';
import { TurnedAway } from './errors.ts';
import { checkUnsealed } from './hosting.ts';
import { loadRoom } from './load.ts';
import { RECENT_ENTRIES } from './play.ts';
import { setConnection } from './presence.ts';
import { hashOf, newSecret } from './secrets.ts';
import type { Services } from './services.ts';
import type { WorkingCopy } from './working-copy.ts';

export interface LinkContext {
  readonly room: WorkingCopy;
  readonly services: Services;
  /** Says that another room has been changed in the database, and what that change is to send. */
  readonly changed: (code: string, pushes: readonly Push[]) => void;
}

const identityOf = ({ firstHash, tokenHash }: Member): string => firstHash ?? tokenHash;

/**
 * Returns the holder's new token. The old one stops working, and its device is cut off. If this fails part way, doing it
 * again finishes the job.
 */
export async function reissue(context: LinkContext, host: Member, holder: Member): Promise<string> {
  if (holder === host) throw new InputError(msg('That is your own seat. Move it to another device instead.'));
  checkUnsealed(holder);
  const token = newSecret();
  const firstHash = identityOf(holder);
  const replace = (room: WorkingCopy): void => {
    const member = room.lobby.members.find((each) => identityOf(each) === firstHash);
    if (!member || member.sealed) return;
    // The host of an earlier game must not come by the seat of whoever hosts the present one.
    if (member.id === room.lobby.host && !room.play?.finished) return;
    Object.assign(member, { firstHash, tokenHash: hashOf(token), subscriptions: undefined });
    setConnection(room, member, null);
    room.say(
      msg('{host} issued a new link for the seat of {name}. The old one no longer works.', {
        host: host.name,
        name: member.name,
      }),
    );
  };
  for (const way of ['previous', 'rematch'] as const) {
    let code = context.room.lobby[way];
    while (code) code = (await amend(context, code, replace))?.lobby[way];
  }
  replace(context.room);
  return token;
}

/** Changes another room, unless it has been cleared away. Waiting in that room's own queue could deadlock. */
async function amend(
  { services, changed }: LinkContext,
  code: string,
  edit: (room: WorkingCopy) => void,
): Promise<WorkingCopy | undefined> {
  try {
    for (;;) {
      const room = await loadRoom(services, code, RECENT_ENTRIES);
      edit(room);
      const change = room.guard(() => room.advance(Date.now()));
      if (!(await services.store.commit(change))) continue;
      changed(code, change.pushes);
      return room;
    }
  } catch (error) {
    if (error instanceof TurnedAway && error.farewell === 'missing') return undefined;
    // The rule at fault is that room's, so it must not halt this one.
    throw error instanceof Runaway
      ? new InputError(msg('A house rule of room {code} would not stop running.', { code }))
      : error;
  }
}
