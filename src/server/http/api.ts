import type { FastifyError, FastifyInstance, FastifyReply, FastifyRequest } from 'fastify';
import {
  causeOf,
  describeSize,
  InputError,
  msg,
  parseWith,
  readJson,
  Runaway,
  worded,
  type Text,
} from '../../kernel/index.ts';
import {
  LIMITS,
  newRoomSchema,
  postedSchema,
  readCode,
  ROUTES,
  ticketsSchema,
  type ServerInfo,
  type Ticket,
} from '../../protocol/index.ts';
import type { Pusher } from '../push/pusher.ts';
import { DISK_FULL, TooManyRooms, TurnedAway } from '../rooms/errors.ts';
import { exportRoom, summarise } from '../rooms/reports.ts';
import type { Rooms } from '../rooms/rooms.ts';
import { hashOf } from '../rooms/secrets.ts';
import type { Services } from '../rooms/services.ts';
import { isDiskFull } from '../store/faults.ts';
import { clientOf } from './clients.ts';

export const MESSAGE_LIMITS = { bytes: LIMITS.messageBytes, depth: LIMITS.messageDepth } as const;

const NOT_NOW = msg('The server cannot do that just now. Try again in a moment.');

export function addApi(
  app: FastifyInstance,
  services: Services,
  rooms: Rooms,
  pusher: Pusher,
  info: () => ServerInfo,
): void {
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
  app.get(`/${ROUTES.push}`, async () => ({ key: await pusher.publicKey() }));
  app.post(`/${ROUTES.rooms}`, async (request, reply) => {
    const ticket = await rooms.create(parseWith(newRoomSchema, request.body), clientOf(request));
    return reply.code(201).send(ticket);
  });
  app.post(`/${ROUTES.summaries}`, (request) => summarise(services, parseWith(ticketsSchema, request.body)));
  app.post<AboutRoom>(`/${ROUTES.commands(':code')}`, (request) => {
    const { code, token } = ticketOf(request);
    return rooms.get(code).post(hashOf(token), clientOf(request), parseWith(postedSchema, request.body));
  });
  app.get<AboutRoom>(`/${ROUTES.export(':code')}`, async (request, reply) => {
    const text = await exportRoom(services, rooms, ticketOf(request));
    return reply.type('application/json; charset=utf-8').send(text);
  });
}

interface AboutRoom {
  Params: { code: string };
}

function ticketOf({ params, headers }: FastifyRequest<AboutRoom>): Ticket {
  return { code: readCode(params.code) ?? '', token: headers.authorization?.replace(/^Bearer /i, '') ?? '' };
}

function sendError(cause: FastifyError, request: FastifyRequest, reply: FastifyReply): FastifyReply {
  const fail = (status: number, error: Text): FastifyReply => reply.code(status).send(worded({ error }));
  const status = statusOf(cause);
  if (status === 413)
    return fail(413, msg('That is too large. The limit is {size}.', { size: describeSize(LIMITS.messageBytes) }));
  // Programs read the limiter's own English, which says how long to wait. Screens word the message.
  if (status === 429 && !(cause instanceof InputError))
    return reply.code(429).send({ error: cause.message, messages: { error: NOT_NOW } });
  if (status < 500) return fail(status, causeOf(cause));
  request.log.error({ err: cause, route: request.routeOptions.url }, 'a request failed');
  return fail(503, isDiskFull(cause) ? DISK_FULL : NOT_NOW);
}

function statusOf(error: Error): number {
  if (error instanceof TooManyRooms) return 429;
  if (error instanceof TurnedAway && error.farewell === 'missing') return 404;
  return error instanceof InputError || error instanceof Runaway
    ? 400
    : ((error as { statusCode?: number }).statusCode ?? 500);
}
