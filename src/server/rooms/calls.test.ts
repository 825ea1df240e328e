import { join } from 'node:path';
import { expect, test, vi } from 'vitest';
import { scratch } from '../../../test/cli.ts';
import { DUEL, letPass, serve } from '../../../test/online/harness.ts';
import { pushService } from '../../../test/online/push-service.ts';
import { loadLanguage } from '../../catalog/languages.ts';
import { msg } from '../../kernel/index.ts';
import { backUp, restore } from '../store/backup.ts';

const until = (check: () => unknown) => vi.waitUntil(check, { timeout: 60_000 });

/** A duel in which Bo has bid, and has a browser that takes push messages. */
async function duel({ room = DUEL, ...options } = {}) {
  const service = await pushService();
  const server = await serve({ pushServices: [service.origin] });
  const [ann, bo] = await server.play(room);
  const { subscription, inbox } = service.newBrowser(options);
  await bo.must({ type: 'subscribe', subscription });
  await bo.choose();
  const stored = async () => (await server.store.load(bo.code, 1))!;
  async function leave() {
    bo.close();
    await ann.until(({ room }) => !room.members[1].online);
  }
  /** Ann plays until the game waits for Bo. */
  async function passTurn() {
    do await ann.choose();
    while (!ann.state.view.waiting.some(({ seat }) => seat === 1));
  }
  return {
    service,
    server,
    ann,
    bo,
    inbox,
    subscription,
    stored,
    leave,
    passTurn,
    about: () => inbox.map(({ about }) => about),
  };
}

test('a player who is away hears of their turn once, in their language, from the server’s own key', async () => {
  const { server, ann, inbox, leave, passTurn, subscription } = await duel({ language: 'de-AT' });
  await leave();
  await passTurn();
  await until(() => inbox.length);
  await ann.must({ type: 'chat', text: 'Your move.' });
  const { key } = await server.api.push();
  const restarted = await server.restart();
  await ann.must({ type: 'chat', text: 'Still yours.' });

  const german = await loadLanguage('de');
  const { code } = ann;
  const [title, body] = [msg('Your turn'), msg('Room {code} is waiting for you.', { code })].map((text) =>
    german.word(text),
  );
  expect(inbox).toEqual([{ code, about: 'turn', title, body, status: 201, signer: key }]);
  expect(await restarted.api.push()).toEqual({ key });
  expect(ann.received.join()).not.toContain(subscription.endpoint);
});

test('a page that is open is given time to say that it is looked at', async () => {
  letPass(0);
  const { server, bo, ann, about, stored, passTurn } = await duel();
  await passTurn();
  await bo.until(({ called }) => called);
  await server.api.command(bo.ticket, { type: 'seen' });
  await bo.until(({ called }) => !called);
  expect((await stored()).live.calls).toEqual({ 1: { turn: null } });

  await ann.must({ type: 'undo' });
  await bo.until(({ called }) => called);
  expect(about()).toEqual([]);
  letPass(10);
  await until(() => about().length);
  expect(about()).toEqual(['undo']);
});

test('a clock is warned of in its last fifth, with nobody connected', async () => {
  letPass(0);
  const { server, ann, bo, about, leave } = await duel({
    room: { ...DUEL, pace: { turnSeconds: 600, botPauseMs: 0 } },
  });
  await bo.must({ type: 'undo' });
  await server.api.command(bo.ticket, { type: 'seen' });
  await leave();
  letPass(479);
  await ann.must({ type: 'chat', text: 'Not yet.' });
  expect(await server.metric('pushes_total{result="sent"}')).toBe(0);
  ann.close();
  letPass(1);
  await until(() => about().length);
  expect(about()).toEqual(['clock']);
});

test('a rematch is announced to the others, and keeps their subscriptions', async () => {
  const { service, server, ann, bo, about, leave } = await duel();
  await Promise.all([ann.playOut(), bo.playOut()]);
  const own = service.newBrowser();
  await ann.must({ type: 'subscribe', subscription: own.subscription });
  await leave();
  await ann.must({ type: 'rematch' });
  ann.close();
  await until(() => about().length);
  const again = server.open({ ...bo.ticket, code: ann.state.room.rematch });
  await again.must({ type: 'agree', terms: 1, agreed: true });
  await until(() => own.inbox.length);
  expect([about(), own.inbox]).toMatchObject([['rematch'], [{ about: 'turn', code: again.code }]]);
});

test.each([
  ['is dropped if it has ended', [410], 'dead', [410], 0],
  ['is tried again if its service is busy', [503], 'sent', [503, 201], 1],
  ['is not followed to another address', [307], 'failed', [307], 1],
])('a subscription %s', async (_, answers, result, statuses, left) => {
  const { server, inbox, stored, leave, passTurn } = await duel({ answers });
  await leave();
  await passTurn();
  await until(() => server.metric(`pushes_total{result="${result}"}`));
  await until(async () => (await stored()).lobby.members[1].subscriptions.length === left);
  expect(inbox.map(({ status }) => status)).toEqual(statuses);
});

test('an unlisted service is refused, and a replaced link takes its subscriptions with it', async () => {
  const { ann, bo, stored } = await duel();
  const { subscription } = (await pushService()).newBrowser();
  expect(await bo.refusal({ type: 'subscribe', subscription })).toMatch(/does not send to/);
  await ann.must({ type: 'reissue', seat: 1 });
  expect((await stored()).lobby.members[1].subscriptions).toBeUndefined();
  expect(await (await serve()).api.push()).toEqual({ key: null });
});

test('a backup brings the keys, so that its subscriptions still work', async () => {
  const { service, server } = await duel();
  const info = await server.api.push();
  const [file, storage] = [join(scratch(), 'backup.db'), { data: scratch() }];
  await backUp(server.storage, file);
  await restore(file, storage);
  expect(await (await serve({ storage, pushServices: [service.origin] })).api.push()).toEqual(info);
});
