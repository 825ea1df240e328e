// Servers that run inside a test's own process, and are cleared away when the test ends.
import { writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { pino } from 'pino';
import { onTestFinished, vi } from 'vitest';
import type { Registry } from '../../src/kernel/index.ts';
import { RoomApi, type NewRoom, type RoomClientOptions } from '../../src/protocol/index.ts';
import { localBots, type Bots } from '../../src/server/bots/bots.ts';
import { DEFAULT_LIMITS, type Limits } from '../../src/server/limits.ts';
import { Metrics } from '../../src/server/metrics.ts';
import { startServer, type ServerOptions } from '../../src/server/server.ts';
import { openStorage, type Storage } from '../../src/server/store/open.ts';
import { Store } from '../../src/server/store/store.ts';
import { watchdogFor } from '../../src/server/watchdog.ts';
import { scratch } from '../cli.ts';
import { toyRegistry } from '../toy/start.ts';
import { Device, gather } from './devices.ts';

export const DUEL = { game: 'tithe', proposal: { seats: ['human', 'human'], rules: 'none' } } as const;

interface HarnessOptions extends Partial<Omit<ServerOptions, 'limits'>> {
  readonly storage?: Storage;
  readonly registry?: Registry;
  readonly bots?: Bots;
  readonly limits?: Partial<Limits>;
}

export async function serve({ registry = toyRegistry, bots = localBots(registry), ...options }: HarnessOptions = {}) {
  const site = scratch();
  await writeFile(join(site, 'index.html'), '<!doctype html><title>The app</title>');
  const storage = options.storage ?? { data: scratch() };
  const database = await openStorage(storage);
  const store = new Store(database);
  const logged: string[] = [];
  const log = pino({ level: 'debug' }, { write: (line) => logged.push(line) });
  const metrics = new Metrics();
  const watchdog = await watchdogFor(
    toyRegistry,
    { registry, sources: options.plugins ?? [] },
    options.limits?.['rule-ms'] ?? 60_000,
  );
  const server = await startServer(
    { registry, store, bots, watchdog, log, metrics },
    {
      ...{ host: '127.0.0.1', port: 0, basePath: '', proxies: 0, keepDays: 90, site, plugins: [] },
      // No test may post to a real push service.
      pushServices: [],
      ...options,
      // Tests play far faster than people do, and a leap of their clock is no outage.
      limits: { ...DEFAULT_LIMITS, 'messages-per-second': 10_000, 'return-seconds': 0, ...options.limits },
    },
  );
  let stopping: Promise<void> | undefined;
  const stop = () => (stopping ??= server.close().then(() => store.close()));
  onTestFinished(stop);

  const { url } = server;
  return {
    ...{ url, storage, database, store, logged, stop, api: new RoomApi(url) },
    open: (options: Omit<RoomClientOptions, 'base'>) => openDevice({ base: url, ...options }),
    gather: (room: Omit<NewRoom, 'name'> = DUEL) => gather([url], room, openDevice),
    play: (room: Omit<NewRoom, 'name'> = DUEL) => startGame([url], room),
    /** The value of one line of /metrics. */
    async metric(name: string): Promise<number> {
      const lines = (await (await fetch(new URL('/metrics', url))).text()).split('\n');
      return Number(lines.find((line) => line.startsWith(`overrule_${name} `))?.split(' ')[1] ?? 0);
    },
    /** Stops this server, and starts another in its place. */
    async restart(changes: HarnessOptions = {}) {
      await stop();
      return serve({ ...options, registry, bots, storage, port: Number(new URL(url).port), ...changes });
    },
  };
}

/** Moves the date on, and holds it there until the test ends. Timers still run. */
export function letPass(seconds: number): void {
  vi.useFakeTimers({ toFake: ['Date'], now: Date.now() + seconds * 1000 });
  onTestFinished(() => void vi.useRealTimers());
}

function openDevice(options: RoomClientOptions): Device {
  const device = new Device(options);
  onTestFinished(() => device.close());
  return device;
}

/** A started game. The first two devices are typed as present, which suits most tests. */
export async function startGame(bases: string[], room: Omit<NewRoom, 'name'>): Promise<[Device, Device, ...Device[]]> {
  const devices = await gather(bases, room, openDevice);
  if (room.kind !== 'table') await devices[0].must({ type: 'start' });
  await Promise.all(devices.map((device) => device.until(({ view }) => view)));
  return devices as [Device, Device, ...Device[]];
}
