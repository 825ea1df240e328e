import type { FastifyError, FastifyInstance, FastifyReply, FastifyRequest } from 'fastify';
import { describeSize, InputError, parseWith, readJson, Runaway } from '../../kernel/index.ts';
import { LIMITS, newRoomSchema, readCode, ROUTES, ticketsSchema, type ServerInfo } from '../../protocol/index.ts';
import { DISK_FULL, TooManyRooms, TurnedAway } from '../rooms/errors.ts';
import { exportRoom, summarise } from '../rooms/reports.ts';
import type { Rooms } from '../rooms/rooms.ts';
import type { Services } from '../rooms/services.ts';
import { isDiskFull } from '../store/faults.ts';
import { clientOf } from './clients.ts';

export const MESSAGE_LIMITS = { bytes: LIMITS.messageBytes, depth: LIMITS.messageDepth } as const;

export function addApi(app: FastifyInstance, services: Services, rooms: Rooms, info: () => ServerInfo): void {
  // Only JSON is taken, which a page on another origin cannot send without a preflight that is never granted.
  app.removeAllContentTypeParsers();
  app.addContentTypeParser('application/json', { parseAs: 'buffer' }, (_request: unknown, body: Buffer) =>
    Promise.resolve().then(() => readJson(body, MESSAGE_LIMITS)),
  );
  app.addHook('onRequest', (_request, reply, next) => {
    reply.header('cache-control', 'no-store');
    next();
  });
  app.setErrorHandler(sendError);

  app.get(`/${ROUTES.server}`, info);
  app.post(`/${ROUTES.rooms}`, async (request, reply) => {
    const ticket = await rooms.create(parseWith(newRoomSchema, request.body), clientOf(request));
    return reply.code(201).send(ticket);
  });
  app.post(`/${ROUTES.summaries}`, (request) => summarise(services, parseWith(ticketsSchema, request.body)));
  app.get<{ Params: { code: string } }>(`/${ROUTES.export(':code')}`, async (request, reply) => {
    const token = request.headers.authorization?.replace(/^Bearer /i, '') ?? '';
    const text = await exportRoom(services, rooms, { code: readCode(request.params.code) ?? '', token });
    return reply.type('application/json; charset=utf-8').send(text);
  });
}

function sendError(error: FastifyError, request: FastifyRequest, reply: FastifyReply): FastifyReply {
  const status = statusOf(error);
  if (status === 413) {
    return reply.code(413).send({ error: `That is too large. The limit is ${describeSize(LIMITS.messageBytes)}.` });
  }
  if (status < 500) return reply.code(status).send({ error: error.message });
  request.log.error({ err: error, route: request.routeOptions.url }, 'a request failed');
  return reply
    .code(503)
    .send({ error: isDiskFull(error) ? DISK_FULL : 'The server cannot do that just now. Try again in a moment.' });
}

function statusOf(error: Error): number {
  if (error instanceof TooManyRooms) return 429;
  if (error instanceof TurnedAway && error.farewell === 'missing') return 404;
  return error instanceof InputError || error instanceof Runaway
    ? 400
    : ((error as { statusCode?: number }).statusCode ?? 500);
}
