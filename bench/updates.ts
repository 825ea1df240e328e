// The mean size of the updates that a seat is sent in play, with whole views and with patches.
import { emptyArena, type Arena, type Tile } from '../src/games/slagpit/arena/index.ts';
import { must, Rng } from '../src/kernel/index.ts';
import type { NewRoom, Update } from '../src/protocol/index.ts';
import { freePort } from '../test/free-port.ts';
import { Device, gather } from '../test/online/devices.ts';
import { builtServer } from '../test/online/process.ts';
import { figure, verdict } from './measure.ts';
import { benchFlags, scratchFolder, stopAfter } from './online/setting.ts';

const MOVES = 150;
const SIDE = 64;
const seats = ['human', 'human', 'human', 'human'] as const;

/** Open floor with sixteen spawns, and a crate or a barrel on about one square in thirty. */
function largestArena(): Arena {
  const rng = Rng.from('arena');
  const blank = emptyArena({ width: SIDE, height: SIDE });
  const squares = blank.squares.map((floor, square): Tile => {
    if (square % 16 === 8 && Math.floor(square / SIDE) % 16 === 8) return { kind: 'spawn' };
    return rng.int(30) === 0 ? { kind: rng.pick(['crate', 'barrel'] as const) } : floor;
  });
  return { ...blank, squares, modes: ['free-for-all'] };
}

async function measure(base: string, room: Omit<NewRoom, 'name'>, deltas: boolean): Promise<number> {
  const devices = await gather([base], room, (options) => new Device({ ...options, deltas }));
  await devices[0].must({ type: 'start' });
  await Promise.all(devices.map((device) => device.until(({ view }) => view)));
  for (const { received } of devices) received.length = 0;
  const rng = Rng.from('moves');
  let view = must(devices[0].state.view);
  for (let move = 0; move < MOVES && !view.outcome; move++) {
    const mover = must(devices[must(view.waiting[0]).seat]);
    await mover.choose(({ offers, default: fallback }) => (offers.length > 0 ? rng.pick(offers).choice : fallback));
    view = must(mover.state.view);
  }
  for (const device of devices) device.close();
  const updates = devices.flatMap(({ received }) => received).filter((text) => (JSON.parse(text) as Update).play);
  return Buffer.byteLength(updates.join('')) / updates.length / 1000;
}

stopAfter(10);
const port = await freePort();
const server = await builtServer(port, [
  '--data',
  scratchFolder(),
  '--log-level',
  'warn',
  ...(await benchFlags()),
]).start();
const rooms = {
  Brinelock: { game: 'brinelock', proposal: { mode: 'semi-co-op', seats } },
  Slagpit: { game: 'slagpit', proposal: { seats } },
  'Slagpit, 64 × 64': { game: 'slagpit', proposal: { seats, settings: { map: largestArena() } } },
};
console.log(`Four seats, ${MOVES} random moves.\n\n${''.padEnd(20)}  whole KB  patch KB`);
let patches = NaN;
for (const [name, room] of Object.entries(rooms)) {
  const whole = await measure(`http://127.0.0.1:${port}/`, room, false);
  patches = await measure(`http://127.0.0.1:${port}/`, room, true);
  console.log(name.padEnd(20) + [whole, patches].map((size) => figure(size).padStart(10)).join(''));
}
await server.stop();
console.log(`\n${verdict('a mean patch on 64 × 64, KB', patches, 'at most', 8)}`);
