import type { TableTypes, Tap } from '../../companion/index.ts';
import type { DecisionView } from '../../kernel/index.ts';
import { Refused, type MatchClient } from '../match/client.ts';

export type TableClient = MatchClient<TableTypes>;

/** Resolves once the tap has been taken, and rejects with the reason if it is refused. */
export type Send = (tap: Tap) => Promise<void>;

/** The viewer's open decision, as soon as there is one other than `spent`. */
function nextDecision(client: TableClient, spent?: number): Promise<DecisionView> {
  return new Promise((resolve) => {
    const look = (): void => {
      const [decision] = client.getSnapshot().view.decisions;
      if (!decision || decision.id === spent) return;
      unsubscribe();
      resolve(decision);
    };
    const unsubscribe = client.subscribe(look);
    look();
  });
}

/**
 * Sends one device's taps in order. Anyone's tap closes everyone's decision, so a tap that was a moment too late is
 * sent again on the next one. That is safe, since a tap names what it is about and the table checks it afresh.
 */
export function tapSender(client: TableClient): Send {
  let queue: Promise<unknown> = Promise.resolve();
  let spent: number | undefined;

  async function deliver(choice: Tap): Promise<void> {
    for (;;) {
      const { id, seat } = await nextDecision(client, spent);
      try {
        await client.submit({ type: 'choose', seat, decision: id, choice });
        spent = id;
        return;
      } catch (error) {
        if (!(error instanceof Refused && error.code === 'stale')) throw error;
        spent = id;
      }
    }
  }

  return (tap) => {
    const delivered = queue.then(() => deliver(tap));
    queue = delivered.catch(() => undefined);
    return delivered;
  };
}
