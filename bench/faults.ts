import { must, Rng } from '../src/kernel/index.ts';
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

/** Enough that their games outlast the most faults. */
const ROOMS = 60;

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

  const crowd = await Crowd.gather(bases, ROOMS);
  const rng = Rng.from(name);
  let caught = 0;
  for (let round = 0; round < faults; round++) {
    await crowd.play(100 + rng.int(200));
    caught += crowd.unanswered;
    await strike(servers, round);
    await crowd.settle();
  }
  await crowd.play(100);
  await crowd.settle();
  crowd.close();
  await Promise.all(servers.map((server) => server.stop('SIGKILL')));

  const store = new Store(await openStorage(storage));
  const { lost, doubled, broken } = await audit(store, crowd.acknowledged).finally(() => store.close());
  const acknowledged = [...crowd.acknowledged.values()].flat().length;
  console.log(
    `${name}: ${faults} faults, ${acknowledged} commands acknowledged, ${caught} unanswered at a fault.\n` +
      `  ${lost} lost, ${doubled} doubled, ${crowd.refused} wrongly refused, ${broken} of ${ROOMS} rooms fail to replay.`,
  );
  if (lost + doubled + broken + crowd.refused > 0) process.exitCode = 1;
}

async function kill(servers: readonly ServerProcess[], round: number): Promise<void> {
  const server = must(servers[round % servers.length]);
  await server.stop('SIGKILL');
  await server.start();
}

const { kills, restarts } = readCounts({ kills: { usual: 50, most: 70 }, restarts: { usual: 10, most: 70 } });
stopAfter(30);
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
