import type { FastifyInstance } from 'fastify';
import type { WebSocket } from 'ws';
import { readCode, ROUTES } from '../../protocol/index.ts';
import { clientOf, isOwnOrigin } from './clients.ts';
import { Connection, type ConnectionContext } from './connection.ts';

/** Every socket is checked once in this many ticks, a share at a time, so that pings never come all at once. */
const TICKS_PER_HEARTBEAT = 60;

/** The open sockets of this process. */
export class Sockets {
  readonly #open = new Map<Connection, WebSocket>();
  readonly #perClient = new Map<string, number>();
  #ticks = 0;
  readonly #shares = Array.from({ length: TICKS_PER_HEARTBEAT }, () => new Set<Connection>());
  #accepted = 0;

  constructor(private readonly context: ConnectionContext) {}

  get size(): number {
    return this.#open.size;
  }

  addRoute(app: FastifyInstance, publicUrl: string | undefined): void {
    app.get<{ Params: { code: string } }>(
      `/${ROUTES.socket(':code')}`,
      {
        websocket: true,
        preValidation: async (request, reply) => {
          if (!isOwnOrigin(request, publicUrl)) {
            request.log.warn({ origin: request.headers.origin }, 'socket refused: behind a proxy, set --public-url');
            await reply.code(403).send({ error: 'Sockets from that origin are not allowed.' });
          } else if ((this.#perClient.get(clientOf(request)) ?? 0) >= this.context.limits['sockets-per-address']) {
            await reply.code(429).send({ error: 'This address has too many sockets open.' });
          } else if (request.ws) {
            // No HTTP response will be sent, and an attached one would stay in memory.
            reply.raw.detachSocket(request.socket);
          }
        },
      },
      (socket, request) => {
        // Fastify's listener would keep the whole request for as long as the socket. A connection has its own.
        socket.removeAllListeners('error');
        this.#accept(socket, clientOf(request), readCode(request.params.code) ?? '');
      },
    );
  }

  tick(): void {
    this.#shares[this.#ticks++ % TICKS_PER_HEARTBEAT]?.forEach((connection) => connection.check());
  }

  /** Clients reconnect, to this process's successor or to another. */
  close(): void {
    for (const [connection, socket] of this.#open) {
      connection.leave();
      socket.terminate();
    }
  }

  #accept(socket: WebSocket, client: string, code: string): void {
    const connection = new Connection(socket, client, code, this.context);
    const share = this.#shares[this.#accepted++ % TICKS_PER_HEARTBEAT];
    this.#open.set(connection, socket);
    share?.add(connection);
    this.#count(client, 1);
    socket.on('close', () => {
      this.#open.delete(connection);
      share?.delete(connection);
      this.#count(client, -1);
    });
  }

  #count(client: string, change: number): void {
    const count = (this.#perClient.get(client) ?? 0) + change;
    if (count > 0) this.#perClient.set(client, count);
    else this.#perClient.delete(client);
  }
}
