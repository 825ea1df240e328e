import { expect, test } from 'vitest';
import { serve } from '../../../test/online/harness.ts';

test.each([0, 1, 2])('a link replaced in room %i of three rematches is replaced in all of them', async (where) => {
  const server = await serve();
  const rooms = [await server.play()];
  while (rooms.length < 3) {
    const [ann, bo] = rooms.at(-1)!;
    if (!ann.state.view) {
      await bo.must({ type: 'agree', terms: 1, agreed: true });
      await ann.must({ type: 'start' });
    }
    await Promise.all([ann.playOut(), bo.playOut()]);
    await ann.must({ type: 'rematch' });
    const code = ann.state.room!.rematch!;
    rooms.push([server.open({ ...ann.ticket, code }), server.open({ ...bo.ticket, code })]);
  }
  await rooms[2][1].until(({ me }) => me);

  const lost = rooms[0][1].ticket.token;
  const first = await rooms[where][0].must({ type: 'reissue', seat: 1 });
  for (const [, bo] of rooms) expect((await bo.until(({ farewell }) => farewell)).kind).toBe('revoked');
  const second = await rooms[(where + 1) % 3][0].must({ type: 'reissue', seat: 1 });
  for (const [{ code }] of rooms) {
    const tickets = [lost, first.token!, second.token!].map((token) => ({ code, token }));
    expect(await server.api.summaries(tickets)).toMatchObject([{ ticket: 2, seat: 1 }]);
  }
});

test('the host of an earlier game cannot take the seat of its rematch’s host', async () => {
  const server = await serve();
  const [ann, bo] = await server.play();
  await Promise.all([ann.playOut(), bo.playOut()]);
  await bo.must({ type: 'rematch' });
  const code = bo.state.room.rematch;
  const { token } = await ann.must({ type: 'reissue', seat: 1 });
  const tickets = [token, bo.ticket.token].map((each) => ({ code, token: each }));
  expect(await server.api.summaries(tickets)).toMatchObject([{ ticket: 1, seat: 1 }]);
});
