import { must, Rng } from '../src/kernel/index.ts';
import type { Command } from '../src/protocol/index.ts';
import { openStorage, type Storage } from '../src/server/store/open.ts';
import { Store } from '../src/server/store/store.ts';
import { freePort } from '../test/free-port.ts';
import { builtServer, type ServerProcess } from '../test/online/process.ts';
import { startPostgres } from '../test/postgres.ts';
import { ensurePostgres } from '../scripts/setup/postgres.js';
import { machine } from './measure.ts';
import { Crowd } from './online/crowd.ts';
import { audit } from './online/ledger.ts';
import { benchFlags, readCounts, scratchFolder, stopAfter } from './online/setting.ts';

const ROOMS = 6;
/** Few enough that no game ends, and no room drops a line of its chat. New rooms then take their place. */
const FAULTS_PER_CROWD = 50;

interface Trial {
  readonly name: string;
  readonly storage: Storage;
  readonly processes: number;
  readonly faults: number;
  /** Breaks something, and mends it. */
  readonly strike: (servers: readonly ServerProcess[], round: number) => Promise<void>;
}

async function run({ name, storage, processes, faults, strike }: Trial): Promise<void> {
  const where = storage.database ? ['--database', storage.database] : ['--data', storage.data];
  const flags = [...where, '--log-level', 'silent', ...(await benchFlags())];
  const bases: string[] = [];
  const servers: ServerProcess[] = [];
  while (servers.length < processes) {
    const port = await freePort();
    servers.push(await builtServer(port, flags).start());
    bases.push(`http://127.0.0.1:${port}/`);
  }

  const rng = Rng.from(name);
  const told = new Map<string, Command[]>();
  let [caught, refused] = [0, 0];
  for (let round = 0; round < faults;) {
    const crowd = await Crowd.gather(bases, ROOMS);
    do {
      await crowd.play(10 + rng.int(30));
      caught += crowd.unanswered;
      await strike(servers, round);
      await crowd.settle();
    } while (++round < faults && round % FAULTS_PER_CROWD !== 0);
    await crowd.play(20);
    await crowd.settle();
    crowd.close();
    refused += crowd.refused;
    for (const [code, commands] of crowd.acknowledged) told.set(code, commands);
  }
  await Promise.all(servers.map((server) => server.stop('SIGKILL')));

  const store = new Store(await openStorage(storage));
  const { lost, doubled, broken } = await audit(store, told).finally(() => store.close());
  const acknowledged = [...told.values()].flat().length;
  console.log(
    `${name}: ${faults} faults, ${acknowledged} commands acknowledged, ${caught} unanswered at a fault.\n` +
      `  ${lost} lost, ${doubled} doubled, ${refused} wrongly refused, ${broken} of ${told.size} rooms fail to replay.`,
  );
  if (lost + doubled + broken + refused > 0) process.exitCode = 1;
}

async function kill(servers: readonly ServerProcess[], round: number): Promise<void> {
  const server = must(servers[round % servers.length]);
  await server.stop('SIGKILL');
  await server.start();
}

const { kills, restarts } = readCounts({ kills: { usual: 50, most: 5000 }, restarts: { usual: 10, most: 500 } });
stopAfter(30 + kills / 5);
ensurePostgres();
console.log(machine());
await run({ name: 'SQLite, SIGKILL', storage: { data: scratchFolder() }, processes: 1, faults: kills, strike: kill });

const postgres = await startPostgres();
try {
  const shared = async (): Promise<Pick<Trial, 'storage' | 'processes'>> => ({
    storage: { data: '', database: await postgres.newDatabase() },
    processes: 2,
  });
  await run({ ...(await shared()), name: 'PostgreSQL, SIGKILL of two processes in turn', faults: kills, strike: kill });
  const strike = (): Promise<void> => postgres.crash().then(() => postgres.recover());
  await run({ ...(await shared()), name: 'PostgreSQL, crashed under two processes', faults: restarts, strike });
} finally {
  await postgres.stop();
}
