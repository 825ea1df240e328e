import type { AddressInfo } from 'node:net';
import { setTimeout } from 'node:timers/promises';
import rateLimit from '@fastify/rate-limit';
import { fastify, type FastifyBaseLogger, type FastifyInstance } from 'fastify';
import { LIMITS, PROTOCOL } from '../protocol/index.ts';
import { explainListening, lanHosts, urlOf } from './addresses.ts';
import { addApi } from './http/api.ts';
import { clientOf } from './http/clients.ts';
import { addSecurityHeaders, addSite } from './http/site.ts';
import { Sockets } from './http/sockets.ts';
import { addUpgrades } from './http/upgrades.ts';
import type { Limits } from './limits.ts';
import { Pusher, type PushOptions } from './push/pusher.ts';
import { repeat } from './repeat.ts';
import { ROLL_CALL_EVERY_MS } from './rooms/roll-call.ts';
import { Rooms } from './rooms/rooms.ts';
import type { Services } from './rooms/services.ts';
import { isDiskFull } from './store/faults.ts';

const TICK_MS = 500;
const CLEAR_EVERY_MS = 60 * 60 * 1000;
const HEALTH_PATIENCE_MS = 5000;
const EVERY_ADDRESS = ['0.0.0.0', '::'];

export interface ServerOptions extends PushOptions {
  readonly host: string;
  /** 0 takes any free port. */
  readonly port: number;
  /** As `tidyBasePath` gives it. */
  readonly basePath: string;
  /** How many proxies stand in front, whose X-Forwarded headers are believed. */
  readonly proxies: number;
  readonly keepDays: number;
  readonly limits: Limits;
  /** The folder of the built app. */
  readonly site: string;
  /** The source of each plug-in, for browsers. */
  readonly plugins: readonly string[];
}

export interface Server {
  /** Where this machine reaches the app. */
  readonly url: string;
  /** Where other devices reach it, the likeliest first. */
  readonly addresses: readonly string[];
  /** Stops taking work and finishes what is in hand. The services are the caller's to close. */
  close(): Promise<void>;
}

export async function startServer(services: Services, options: ServerOptions): Promise<Server> {
  const { log, metrics } = services;
  const { host, basePath, publicUrl, keepDays, limits } = options;
  const pusher = new Pusher(services, options);
  const policy = {
    roomsPerDay: limits['rooms-per-day'],
    idleSeconds: limits['idle-seconds'],
    returnSeconds: limits['return-seconds'],
    keepDays,
  };
  const rooms = new Rooms(services, policy, pusher);
  const sockets = new Sockets({ rooms, limits, metrics });
  metrics.gauge('rooms', 'Rooms in memory.', () => rooms.size);
  metrics.gauge('sockets', 'Open sockets.', () => sockets.size);

  let addresses: string[] = [];
  const app = await createApp(services, options);
  await app.register(
    async (api) => {
      await api.register(rateLimit, { max: limits['requests-per-minute'], keyGenerator: clientOf });
      addApi(api, services, rooms, pusher, () => ({ protocol: PROTOCOL, address: addresses[0] ?? null, keepDays }));
      sockets.addRoute(api, publicUrl);
    },
    { prefix: basePath },
  );

  const report = (err: unknown): void => log.error({ err }, 'upkeep failed');
  await rooms.watch();
  // Other processes must know of this one before it has a connection.
  await rooms.callRoll(Date.now()).catch(report);
  try {
    await app.listen({ host, port: options.port });
  } catch (error) {
    await app.close();
    throw explainListening(error, host, options.port);
  }
  const { port } = app.server.address() as AddressInfo;
  const isEverywhere = EVERY_ADDRESS.includes(host);
  addresses = publicUrl ? [publicUrl] : (isEverywhere ? lanHosts() : []).map((each) => urlOf(each, port, basePath));

  const chores = [
    repeat(TICK_MS, () => sockets.tick(), report),
    repeat(TICK_MS, () => rooms.sweep(Date.now()), report),
    repeat(ROLL_CALL_EVERY_MS, () => rooms.callRoll(Date.now()), report),
    repeat(CLEAR_EVERY_MS, () => rooms.clearOld(Date.now()), report),
  ];
  return {
    url: urlOf(isEverywhere ? '127.0.0.1' : host, port, basePath),
    addresses,
    async close() {
      await Promise.all(chores.map((stop) => stop()));
      sockets.close();
      await app.close();
      await rooms.close();
    },
  };
}

/** Everything but the rooms' own routes. */
async function createApp({ log, store, metrics }: Services, options: ServerOptions): Promise<FastifyInstance> {
  const { basePath, proxies, site, plugins } = options;
  // Fastify's own lines, one for each request, are only wanted when debugging.
  const loggerInstance: FastifyBaseLogger = log.child({}, { level: log.level === 'info' ? 'warn' : log.level });
  const app = fastify({
    loggerInstance,
    trustProxy: (_address, hop) => hop < proxies,
    bodyLimit: LIMITS.messageBytes,
    requestTimeout: 60_000,
    forceCloseConnections: true,
  });
  await addSecurityHeaders(app);
  await addUpgrades(app);
  await app.register((scope) => addSite(scope, site, plugins), { prefix: basePath });

  app.get('/metrics', async (_request, reply) =>
    reply.type(metrics.registry.contentType).send(await metrics.registry.metrics()),
  );
  for (const prefix of new Set(['', basePath])) {
    app.get(`${prefix}/healthz`, async (_request, reply) => {
      const status = await healthOf(store);
      return reply.code(status === 'ok' ? 200 : 503).send({ status });
    });
  }
  // The app's URLs are relative, so its page must end in a slash.
  if (basePath) for (const path of ['/', basePath]) app.get(path, (_request, reply) => reply.redirect(`${basePath}/`));
  return app;
}

/** A database that has frozen, or whose machine has gone, neither answers nor fails. */
function healthOf(store: Services['store']): Promise<string> {
  const unreachable = 'the database cannot be reached';
  const answer = store.ping().then(
    () => 'ok',
    (error: unknown) => (isDiskFull(error) ? 'the disk is full' : unreachable),
  );
  return Promise.race([answer, setTimeout(HEALTH_PATIENCE_MS, unreachable, { ref: false })]);
}
