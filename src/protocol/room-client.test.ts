import { afterEach, beforeEach, expect, onTestFinished, test, vi } from 'vitest';
import { readCode, RoomClient } from './index.ts';

/** A socket that opens, and then says only what the test tells it to. */
class Wire extends EventTarget {
  static opened: Wire[] = [];
  readonly sent: { type: string; id?: string }[] = [];
  readyState = 1;

  constructor() {
    super();
    Wire.opened.push(this);
    setTimeout(() => this.dispatchEvent(new Event('open')));
  }

  send(text: string): void {
    this.sent.push(JSON.parse(text));
  }

  close(): void {
    this.readyState = 3;
  }

  say(update: object): void {
    this.dispatchEvent(
      new MessageEvent('message', { data: JSON.stringify({ type: 'update', now: Date.now(), ...update }) }),
    );
  }
}

beforeEach(() => {
  vi.useFakeTimers();
  Wire.opened = [];
});
afterEach(() => vi.useRealTimers());

async function connect(): Promise<[RoomClient, Wire]> {
  const client = new RoomClient({ base: 'http://127.0.0.1/', code: 'BBBBBB', WebSocket: Wire });
  onTestFinished(() => client.close());
  await vi.advanceTimersByTimeAsync(10);
  Wire.opened[0].say({});
  return [client, Wire.opened[0]];
}

test('a socket that looks open but is dead is replaced, and what it swallowed is sent again, in order', async () => {
  const [client, dead] = await connect();
  for (const text of ['one', 'two']) void client.send({ type: 'chat', text });
  const [one, two] = client.state.unsent;
  expect(dead.sent.slice(1)).toEqual([one]);

  await vi.advanceTimersByTimeAsync(12_000);
  const live = Wire.opened[1];
  expect(client.state.link).toBe('connecting');
  live.say({});
  live.say({ ack: { id: one.id } });
  expect([live.sent.slice(1), client.state.unsent]).toEqual([[one, two], [two]]);
});

test('a socket that is stuck closing is replaced too, as often as it takes', async () => {
  const [client] = await connect();
  void client.send({ type: 'chat', text: 'one' });
  for (const count of [1, 2]) {
    Wire.opened[count - 1].readyState = 2;
    await vi.advanceTimersByTimeAsync(11_000);
    Wire.opened[count].say({});
    expect(Wire.opened[count].sent.slice(1)).toEqual(client.state.unsent);
  }
});

test('the server’s reason for an outage is kept until it serves again', async () => {
  const [client, wire] = await connect();
  wire.dispatchEvent(Object.assign(new Event('close'), { code: 1013, reason: 'The disk is full.' }));
  await vi.advanceTimersByTimeAsync(1000);
  Wire.opened[1].dispatchEvent(Object.assign(new Event('close'), { code: 1006, reason: '' }));
  expect(client.state).toMatchObject({ link: 'connecting', outage: 'The disk is full.' });
  await vi.advanceTimersByTimeAsync(6000);
  Wire.opened[2].say({});
  expect(client.state).toMatchObject({ link: 'open', outage: undefined });
});

test('a deadline is put on this device’s clock, however wrong that is', async () => {
  const [client, wire] = await connect();
  wire.say({ now: 5000, play: { keep: -1, entries: [], deadlines: { turn: 35_000 }, undo: null } });
  expect(client.state.deadlines).toEqual({ turn: Date.now() + 30_000 });
});

test('a line of chat that comes again after a reconnection is not new', async () => {
  const [client, wire] = await connect();
  wire.say({ chat: [{ id: 1 }] });
  const [first] = client.state.chat;
  wire.say({ chat: [{ id: 1 }, { id: 2 }] });
  expect(client.state.chat).toHaveLength(2);
  expect(client.state.chat[0]).toBe(first);
});

test('a code is read as a person types it', () => {
  expect([' bcd-234 ', 'BCD23', 'BCD23O'].map(readCode)).toEqual(['BCD234', undefined, undefined]);
});
