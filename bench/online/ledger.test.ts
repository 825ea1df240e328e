import { expect, test } from 'vitest';
import { anyGame, Registry } from '../../src/kernel/index.ts';
import { answerTo } from '../../test/online/devices.ts';
import { serve } from '../../test/online/harness.ts';
import { neutralGame } from '../neutral/kernel.ts';
import { audit } from './ledger.ts';

test('the audit notices a lost command and a doubled one', async () => {
  const server = await serve({ registry: new Registry({ neutral: async () => anyGame(neutralGame) }) });
  const [host] = await server.play({ game: 'neutral', proposal: { seats: Array(4).fill('human') } });
  const [move, chat] = [answerTo(await host.decision()), { type: 'chat', text: 'Hello.' } as const];
  const check = (...told) => audit(server.store, new Map([[host.code, told]]));

  await host.must(chat);
  expect(await check(chat, move)).toEqual({ lost: 1, doubled: 0, broken: 0 });
  await host.must(move);
  expect(await check(chat, move)).toEqual({ lost: 0, doubled: 0, broken: 0 });
  await host.must(chat);
  expect(await check(chat, move)).toEqual({ lost: 0, doubled: 1, broken: 0 });
});
