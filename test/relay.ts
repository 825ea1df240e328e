import { once } from 'node:events';
import { connect, createServer, type AddressInfo, type Socket } from 'node:net';
import { onTestFinished } from 'vitest';

/** A way to one of the tests' own databases that can be made to fail. It lasts as long as the test. */
export interface Relay {
  readonly url: string;
  /** The connections made so far pass nothing more. */
  readonly silence: () => void;
  /** From now on a connection that is told goodbye stays open, as a frozen database's does. */
  readonly neverHangUp: () => void;
}

export async function relayTo(database: string): Promise<Relay> {
  const url = new URL(database);
  const port = Number(url.port);
  const ends: Socket[] = [];
  let hangsUp = true;
  const relay = createServer({ allowHalfOpen: true }, (client) => {
    const server = connect(port, '127.0.0.1');
    client.pipe(server).pipe(client, { end: false });
    client.on('error', () => server.destroy());
    server.on('end', () => hangsUp && client.end());
    ends.push(client, server);
  }).listen(0, '127.0.0.1');
  await once(relay, 'listening');
  onTestFinished(() => {
    relay.close();
    for (const end of ends) end.destroy();
  });
  url.port = String((relay.address() as AddressInfo).port);
  return {
    url: url.href,
    silence: () => ends.forEach((end) => end.unpipe()),
    neverHangUp: () => void (hangsUp = false),
  };
}
