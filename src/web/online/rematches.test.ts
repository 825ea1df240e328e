import { expect, test } from 'vitest';
import { DUEL, serve } from '../../../test/online/harness.ts';
import { forget, remember } from './memory.ts';
import { withUnvisitedRematches } from './rematches.ts';

test('a room comes with its rematch, until this device has been there', async () => {
  const server = await serve();
  const [host, guest] = await server.play(DUEL);
  const { ticket } = guest;
  expect(await withUnvisitedRematches(server.api, ticket)).toEqual([ticket]);

  await Promise.all([host.playOut(), guest.playOut()]);
  await host.must({ type: 'rematch' });
  const rematch = { code: host.state.room.rematch, token: ticket.token };
  expect(await withUnvisitedRematches(server.api, ticket)).toEqual([ticket, rematch]);

  remember(rematch.code, { token: rematch.token });
  expect(await withUnvisitedRematches(server.api, ticket)).toEqual([ticket]);
  forget(rematch.code);
});
