import { anyGame, equal, isAnswer, Match, must, rerunMatches } from '../../src/kernel/index.ts';
import type { Command } from '../../src/protocol/index.ts';
import type { Store } from '../../src/server/store/store.ts';
import { neutralGame } from '../neutral/kernel.ts';

export interface Audit {
  /** Acknowledged, and not in the database. */
  lost: number;
  /** In the database more often than they were acknowledged. */
  doubled: number;
  /** Rooms whose stored inputs do not lead to their stored state. */
  broken: number;
}

/** Compares what the players of each room were told with what the database holds. */
export async function audit(store: Store, acknowledged: ReadonlyMap<string, readonly Command[]>): Promise<Audit> {
  const result = { lost: 0, doubled: 0, broken: 0 };
  for (const [code, commands] of acknowledged) {
    const { setup, live, lobby, recent: history } = must(await store.load(code, Number.MAX_SAFE_INTEGER));
    const stored: unknown[] = [
      ...history.flatMap(({ input }) => (isAnswer(input) ? [{ type: 'input', input }] : [])),
      ...lobby.chat.map(({ text }) => ({ type: 'chat', text })),
    ];
    for (const command of commands) {
      const index = stored.findIndex((each) => equal(each, command));
      if (index < 0) result.lost++;
      else stored.splice(index, 1);
    }
    result.doubled += stored.length;
    const match = new Match(anyGame(neutralGame), { ...must(live.position), setup: must(setup), history });
    if (!rerunMatches(match)) result.broken++;
  }
  return result;
}
