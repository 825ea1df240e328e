import type { TableTypes, Tap } from '../../companion/index.ts';
import type { Seat } from '../../kernel/index.ts';
import { t } from '../app/language.ts';
import { Refused, type MatchClient } from '../match/client.ts';

export type TableClient = MatchClient<TableTypes>;

/** Resolves once the tap has been taken, and rejects with the reason if it is refused. */
export type Send = (tap: Tap) => Promise<void>;

/** Each tap goes to the host at once, so those that wait for a server wait in its room's outbox, through a reload too. */
export function tapSender(client: TableClient): Send {
  return async (choice) => {
    const { viewer } = client.getSnapshot().view;
    if (typeof viewer !== 'number') throw new Refused('not-yours', t('Say who you are first.'));
    await client.submit({ type: 'tap', seat: viewer, choice });
  };
}

/** Takes back a seat's last tap. Those who share this device are looking at it, so their consent is the tap itself. */
export async function takeBack(client: TableClient, seat: Seat): Promise<void> {
  await client.undo(seat);
  for (const each of client.getSnapshot().undoRequest?.waitingFor ?? []) await client.answerUndo(each, true);
}
