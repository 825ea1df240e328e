import { Edition, InputError } from '../../kernel/index.ts';
import { TurnedAway } from './errors.ts';
import { Play } from './play.ts';
import type { Services } from './services.ts';
import { WorkingCopy } from './working-copy.ts';

/** Reads a room with the last `recent` entries of its history. `compiled` saves compiling its game again. */
export async function loadRoom(
  { store, registry }: Services,
  code: string,
  recent: number,
  compiled?: Edition,
): Promise<WorkingCopy> {
  const stored = await store.load(code, recent);
  if (!stored) throw new TurnedAway('missing', 'There is no room with this code. It may have been cleared away.');
  const { version, usedAt, lobby, live, setup } = stored;
  try {
    const definition = await registry.load(lobby.game);
    const room = new WorkingCopy(code, definition, { version, usedAt, lobby, receipts: live.receipts });
    if (setup && live.position) {
      room.play = Play.resume(compiled ?? new Edition(definition, setup), setup, live.position, stored.recent);
    }
    return room;
  } catch (error) {
    throw error instanceof InputError ? new TurnedAway('unplayable', error.message) : error;
  }
}
