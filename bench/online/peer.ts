import type { State } from 'boardgame.io';
import { build } from 'esbuild';
import type { WebSocket } from 'ws';
import { must } from '../../src/kernel/index.ts';
import { freePort } from '../../test/free-port.ts';
import { ServerProcess } from '../../test/online/process.ts';
import { FIGHTERS, legalMoves, type World } from '../neutral/rules.ts';
import { Player, type Contestant, type Table } from './load.ts';

type PeerState = State<Omit<World, 'deck'> & { deck: number }>;

// Socket.IO's frames are written out here, so that both servers face the same bare sockets.
const EVENT = '42/neutral,';

/** boardgame.io's own server, with its matches in memory. */
export async function peer(): Promise<Contestant> {
  const outfile = '.cache/bench/peer-server.js';
  const entryPoints = ['bench/online/peer-server.ts'];
  await build({ entryPoints, outfile, bundle: true, platform: 'node', format: 'esm', packages: 'external' });
  const port = await freePort();
  return {
    server: new ServerProcess([outfile, String(port)]),
    async open(index) {
      const players: Player[] = [];
      while (players.length < FIGHTERS) players.push(await seat(port, `match-${index}`, String(players.length)));
      return tableOf(players, `match-${index}`);
    },
  };
}

async function seat(port: number, match: string, id: string): Promise<Player> {
  const isPosition = (message: string, socket: WebSocket): boolean => {
    if (message.startsWith('0{')) socket.send('40/neutral,');
    else if (message.startsWith('40')) socket.send(EVENT + JSON.stringify(['sync', match, id, null, FIGHTERS]));
    else if (message === '2') socket.send('3');
    return message.startsWith(`${EVENT}["update"`) || message.startsWith(`${EVENT}["sync"`);
  };
  const player = await Player.connect(`ws://127.0.0.1:${port}/socket.io/?EIO=4&transport=websocket`, isPosition);
  await player.nextPosition();
  return player;
}

function stateIn(message: string | undefined): PeerState {
  const [, , sent] = JSON.parse(must(message).slice(EVENT.length)) as [
    string,
    string,
    PeerState | { state: PeerState },
  ];
  return 'state' in sent ? sent.state : sent;
}

function tableOf(players: readonly Player[], match: string): Table {
  let seat = 0;
  return {
    players,
    plan(rng) {
      const latest = players.map(({ unread }) => unread.splice(0).at(-1));
      let state = stateIn(latest[seat]);
      if (state.ctx.gameover) return undefined;
      if (state.ctx.playOrderPos !== seat) state = stateIn(latest[(seat = state.ctx.playOrderPos)]);
      const move = rng.pick(legalMoves({ ...state.G, deck: Array<never>(state.G.deck) }));
      const action = { type: 'MAKE_MOVE', payload: { type: 'play', args: [move], playerID: String(seat) } };
      return { seat, message: EVENT + JSON.stringify(['update', action, state._stateID, match, String(seat)]) };
    },
  };
}
