import { once } from 'node:events';
import { createRequire } from 'node:module';
import { dirname, join } from 'node:path';
import { pino } from 'pino';
import { collectDefaultMetrics } from 'prom-client';
import { renderUnicodeCompact } from 'uqr';
import { withTables } from '../catalog/tables.ts';
import { tidyBasePath, tidyPublicUrl } from '../server/addresses.ts';
import { BotThreads } from '../server/bots/threads.ts';
import type { Limits } from '../server/limits.ts';
import { Metrics } from '../server/metrics.ts';
import { tidyPushServices } from '../server/push/services.ts';
import { startServer, type Server } from '../server/server.ts';
import { keepSpareHeap } from '../server/spare-heap.ts';
import { openToServe, type Storage } from '../server/store/open.ts';
import { Store } from '../server/store/store.ts';
import { watchdogFor } from '../server/watchdog.ts';
import type { Host } from './host.ts';
import { plugIn, type PluginFlag } from './plugins.ts';

export interface ServeFlags extends Storage, PluginFlag {
  readonly port: number;
  readonly host?: string;
  readonly lan?: boolean;
  readonly basePath: string;
  readonly publicUrl?: string;
  readonly pushService?: readonly string[];
  readonly trustProxy: number;
  readonly keepDays: number;
  readonly limit: Limits;
  readonly logLevel: string;
}

/** Runs a server until the process is asked to stop. A second signal ends it at once, which loses nothing either. */
export async function serveUntilStopped(host: Host, flags: ServeFlags): Promise<void> {
  keepSpareHeap();
  const { registry, sources, urls } = await plugIn(host, flags);
  const options = {
    host: flags.host ?? (flags.lan ? '0.0.0.0' : '127.0.0.1'),
    port: flags.port,
    basePath: tidyBasePath(flags.basePath),
    publicUrl: flags.publicUrl === undefined ? undefined : tidyPublicUrl(flags.publicUrl),
    pushServices: tidyPushServices(flags.pushService),
    proxies: flags.trustProxy,
    keepDays: flags.keepDays,
    limits: flags.limit,
    site: join(dirname(createRequire(import.meta.url).resolve('#dist/cli.js')), 'web'),
    plugins: sources,
  };
  const log = pino({ level: flags.logLevel }, host.stderr);
  const metrics = new Metrics();
  const watchdog = await watchdogFor(host.registry, { registry, sources }, flags.limit['rule-ms']);
  const bots = new BotThreads(urls);
  const store = new Store(await openToServe(flags, log));
  try {
    const server = await startServer({ registry: withTables(registry), store, bots, watchdog, log, metrics }, options);
    collectDefaultMetrics({ register: metrics.registry });
    const stopping = stopSignal();
    host.stdout.write(welcome(server, flags));
    log.info({ signal: await stopping }, 'stopping');
    await server.close();
  } finally {
    await Promise.all([bots.close(), store.close()]);
  }
}

async function stopSignal(): Promise<unknown> {
  const stopped = new AbortController();
  const signals = ['SIGINT', 'SIGTERM'].map((name) => once(process, name, { signal: stopped.signal }));
  const [name] = (await Promise.race(signals)) as unknown[];
  stopped.abort();
  return name;
}

function welcome({ url, addresses }: Server, { lan, host }: ServeFlags): string {
  const lines = [`Overrule is at ${url}`];
  if (lan) {
    const [best = host && url, ...others] = addresses;
    if (best)
      lines.push(`On this network: ${[best, ...others].join(' or ')}`, renderUnicodeCompact(best, { border: 2 }));
    else lines.push('This machine is on no network, so other devices cannot reach it.');
  }
  return `${lines.join('\n')}\n`;
}
