import { expect, test } from 'vitest';
import type { Tap } from '../../companion/index.ts';
import { Refused } from '../match/client.ts';
import { tapSender, type TableClient } from './taps.ts';

/** A host whose news reaches the phone only when the test lets it. */
function laggingHost() {
  const listeners = new Set<() => void>();
  const host = {
    open: 1,
    seen: 1,
    taken: [] as string[],
    catchUp() {
      host.seen = host.open;
      for (const listener of [...listeners]) listener();
    },
  };
  const client = {
    getSnapshot: () => ({ view: { decisions: [{ id: host.seen, seat: 0 }] } }),
    subscribe: (listener: () => void) => (listeners.add(listener), () => listeners.delete(listener)),
    async submit({ decision, choice }: { decision: number; choice: Tap }) {
      queueMicrotask(host.catchUp);
      if (decision !== host.open) throw new Refused('stale', 'That decision is no longer open.');
      if (choice.type === 'bad') throw new Refused('illegal', 'No.');
      host.taken.push(choice.type);
      host.open++;
    },
  };
  return { host, send: tapSender(client as unknown as TableClient) };
}

test('a tap that comes just after someone else’s is sent again, and counts once', async () => {
  const { host, send } = laggingHost();
  host.open++;
  await send({ type: 'mine' });
  expect(host.taken).toEqual(['mine']);
});

test('quick taps arrive in order, and a refused one does not hold up the next', async () => {
  const { host, send } = laggingHost();
  const results = await Promise.allSettled(['first', 'bad', 'last'].map((type) => send({ type })));
  expect(results.map(({ status }) => status)).toEqual(['fulfilled', 'rejected', 'fulfilled']);
  expect(host.taken).toEqual(['first', 'last']);
});
