import { createRequire } from 'node:module';
import type * as Peer from 'boardgame.io/server';
import { peerGame } from '../neutral/boardgame-io.ts';

const { Server } = createRequire(import.meta.url)('boardgame.io/server') as typeof Peer;

// It has no option for the host, but passes its port straight to listen(), which takes both.
const port = { host: '127.0.0.1', port: Number(process.argv[2]) } as unknown as number;
await Server({ games: [peerGame], origins: [] }).run({ port });
console.log('Ready.');
