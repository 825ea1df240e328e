import {
  causeOf,
  Edition,
  InputError,
  isOutdated,
  msg,
  upgrade,
  upgradeSetup,
  type GameDefinition,
} from '../../kernel/index.ts';
import type { Store } from '../store/store.ts';
import { TurnedAway } from './errors.ts';
import { Play } from './play.ts';
import type { Services } from './services.ts';
import { WorkingCopy } from './working-copy.ts';

/** Reads a room with the last `recent` entries of its history. `compiled` saves compiling its game again. */
export async function loadRoom(
  services: Services,
  code: string,
  recent: number,
  compiled?: Edition,
): Promise<WorkingCopy> {
  const { store, registry, watchdog } = services;
  const stored = await store.load(code, recent);
  if (!stored) throw new TurnedAway('missing', msg('There is no room with this code. It may have been cleared away.'));
  const { version, usedAt, lobby, live, setup } = stored;
  try {
    const definition = await registry.load(lobby.game);
    if (setup && live.position && isOutdated(definition, setup)) {
      await storeUpgraded(store, definition, code);
      return await loadRoom(services, code, recent, compiled);
    }
    const room = new WorkingCopy(code, definition, watchdog, { version, usedAt, lobby, ...live });
    if (setup && live.position) {
      const current = upgradeSetup(definition, setup);
      // A table's set-up may have been revised since it was compiled.
      room.play = Play.resume(
        (lobby.kind === 'game' && compiled) || new Edition(definition, current),
        current,
        live.position,
        stored.recent,
      );
    }
    return room;
  } catch (error) {
    throw error instanceof InputError ? new TurnedAway('unplayable', causeOf(error)) : error;
  }
}

/** An undo reads old entries straight from the database, so they are all replaced there. Any process may do it first. */
async function storeUpgraded(store: Store, definition: GameDefinition, code: string): Promise<void> {
  const room = await store.load(code, Number.MAX_SAFE_INTEGER);
  if (!room?.setup || !room.live.position) return;
  const { version, usedAt, live } = room;
  const { position } = room.live;
  const { setup, state, history } = upgrade(definition, { ...position, setup: room.setup, history: room.recent });
  await store.commit({
    ...{ code, version: version + 1, usedAt, setup, cutAfter: -1, entries: history },
    live: { ...live, position: { ...position, state } },
    // Once woken, it works out again when it is next needed.
    wakeAt: state.outcome ? null : Date.now(),
  });
}
