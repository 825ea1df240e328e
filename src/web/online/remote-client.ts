import { must, type View } from '../../kernel/index.ts';
import type { RoomState } from '../../protocol/index.ts';
import { t } from '../app/language.ts';
import type { MatchClient, Snapshot } from '../match/client.ts';
import { toast } from '../ui/index.ts';
import { linkTrouble, type RoomConnection } from './connection.ts';
import { api } from './server.ts';

/** A room's game as a screen sees it. The connection must have had a view, and stays its opener's to close. */
export function remoteClient(connection: RoomConnection): MatchClient {
  let state = connection.state;
  let snapshot = snapshotOf(state, must(state.view));
  return {
    subscribe: connection.subscribe,
    getSnapshot() {
      if (state === connection.state) return snapshot;
      state = connection.state;
      return (snapshot = snapshotOf(state, state.view ?? snapshot.view));
    },
    async submit(input) {
      await connection.ask({ type: 'input', input });
    },
    async undo() {
      await connection.ask({ type: 'undo', last: connection.state.log.at(-1)?.id });
    },
    async answerUndo(_seat, agreed) {
      const request = connection.state.room?.undo;
      if (request) await connection.ask({ type: 'consent', request: request.id, at: request.at, agreed });
    },
    exportSave: () => exportRoom(connection),
    close: () => undefined,
  };
}

export async function exportRoom({ code, state }: RoomConnection): Promise<string> {
  const text = await api.export({ code, token: state.token ?? '' });
  if (state.room?.kind === 'table') {
    if (state.me?.id !== state.room.host)
      toast(t('This holds only what you have seen. The host can export the whole table.'));
  } else if (!state.view?.outcome) {
    toast(t('Until the game ends, an export holds only what you have seen, and cannot be played.'));
  }
  return text;
}

function snapshotOf(state: RoomState, view: View): Snapshot {
  const { log, deadlines, undo, room } = state;
  const seat = typeof view.viewer === 'number' ? view.viewer : undefined;
  const isStoodIn = seat !== undefined && view.seats[seat]?.player !== 'human';
  const unsent = state.unsent.flatMap(({ command }) =>
    command.type === 'input' && command.input.type === 'choose' ? [command.input.decision] : [],
  );
  // Until the server has answered, the screen does not show which choice would be taken back.
  const isBehind = state.unsent.some(({ command }) => command.type === 'undo' || command.type === 'input');
  return {
    view,
    own: room?.own,
    log,
    deadlines,
    seats: seat === undefined ? [] : [seat],
    undo: undo && seat !== undefined && !isBehind ? { ...undo, seat } : undefined,
    undoRequest: room?.undo ? { seat: room.undo.seat, from: room.undo.id, waitingFor: room.undo.waiting } : undefined,
    // A decision that a bot is answering is no more open to its person than one whose answer is on its way.
    unsent: isStoodIn ? view.decisions.map(({ id }) => id) : unsent,
    trouble: linkTrouble(state),
  };
}
