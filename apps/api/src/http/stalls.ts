// Bounds what slow or silent callers can make the API hold. docs/operating/limits.md states these values.
import type { IncomingMessage, Server, ServerResponse } from 'node:http';
import type { Socket } from 'node:net';
import { GRAPHQL_PATH } from '../graphql/endpoint.ts';
import type { Callers } from './callers.ts';
import { errorBody, RateLimited, retryHeaders, statusOf } from './failures.ts';
import { Room, type Tenant } from './room.ts';

const MIB = 2 ** 20;
const MAX_CONNECTIONS = 2048;
const MAX_ARRIVING_BYTES = 64 * MIB;
const MAX_UNSENT_BYTES = 128 * MIB;
/** Less than this is no headway, or a byte now and then would pass for it. */
const STEP_BYTES = 16 * 1024;
/** What it costs to keep a piece of a body, however short. */
const PIECE_OVERHEAD = 256;
/** No route takes this much, so the rest of such a body is only thrown away. */
const MAX_BODY_BYTES = 9 * MIB;

export function boundStalls(server: Server, callers: Callers): void {
  const [arriving, unsent] = [new Room(MAX_ARRIVING_BYTES), new Room(MAX_UNSENT_BYTES)];
  boundConnections(server, callers);
  server.prependListener('request', (request, response) => {
    const caller = callers.nameOf(request);
    const received = boundBody(arriving, caller, response);
    boundAnswer(unsent, caller, response, received);
  });
}

function boundConnections(server: Server, callers: Callers): void {
  const room = new Room(MAX_CONNECTIONS);
  // Under TLS a request's socket wraps the one that connected, and only their addresses match.
  const tenants = new Map<string, Tenant>();
  const nameOf = ({ remoteAddress, remotePort, localAddress }: Socket): string =>
    [remoteAddress, remotePort, localAddress].join();

  server.on('connection', (socket: Socket) => {
    const name = nameOf(socket);
    const caller = callers.nameOf({ socket, headers: {} } as IncomingMessage);
    const tenant = { caller, movedAt: performance.now(), evict: () => socket.destroy() };
    tenants.set(name, tenant);
    socket.once('close', () => {
      if (tenants.get(name) === tenant) tenants.delete(name);
      room.release(tenant);
    });
    room.hold(tenant, 1);
  });
  server.on('request', (request) => {
    const tenant = tenants.get(nameOf(request.socket));
    if (tenant) Object.assign(tenant, { caller: callers.nameOf(request), movedAt: performance.now() });
  });
  // WebSockets are silent by nature, and have a room of their own.
  server.on('upgrade', ({ socket }) => {
    const tenant = tenants.get(nameOf(socket));
    if (tenant) room.release(tenant);
  });
}

/**
 * Keeps a body from its route until all of it has come, so that one which stalls is never unpacked or decoded.
 * Returns what tells its size so far.
 */
function boundBody(room: Room, caller: string, response: ServerResponse): () => number {
  const request = response.req;
  const tenant = {
    caller,
    movedAt: performance.now(),
    evict: () => {
      turnAway(response);
    },
  };
  const pieces: Buffer[] = [];
  let [received, overhead, sinceHeadway] = [0, 0, 0];
  const size = (): number => Math.min(received, MAX_BODY_BYTES) + overhead;
  const push = request.push.bind(request);
  request.push = (piece: Buffer | null) => {
    if (request.destroyed) return false;
    if (piece && !response.writableEnded) {
      received += piece.length;
      sinceHeadway += piece.length;
      if (sinceHeadway >= STEP_BYTES) [tenant.movedAt, sinceHeadway] = [performance.now(), 0];
      const isKept = received <= MAX_BODY_BYTES;
      if (isKept) overhead = pieces.push(piece) * PIECE_OVERHEAD;
      room.hold(tenant, size());
      if (isKept) return true;
    } else room.release(tenant);
    for (const kept of pieces.splice(0)) push(kept);
    return push(piece);
  };
  request.once('close', () => {
    room.release(tenant);
    pieces.length = 0;
  });
  return size;
}

/** Counts an answer, and the body that it keeps alive, until the system has taken all of it. */
function boundAnswer(room: Room, caller: string, response: ServerResponse, received: () => number): void {
  const { socket } = response.req;
  const tenant = { caller, movedAt: 0, evict: () => socket.destroy() };
  for (const method of ['write', 'end'] as const) {
    const send = response[method].bind(response) as (...parts: unknown[]) => never;
    response[method] = (...parts: unknown[]) => {
      const result = send(...parts);
      tenant.movedAt = performance.now();
      if (response.writableLength > 0 && !socket.destroyed)
        room.hold(tenant, received() + response.writableLength);
      return result;
    };
  }
  response.once('close', () => {
    room.release(tenant);
  });
}

/** The request has done nothing, so a client may send it again. */
function turnAway(response: ServerResponse): void {
  const failure = new RateLimited(
    'Too many requests are arriving, and this one was the slowest. Try again.',
    1,
  );
  const { code, message } = failure;
  const isGraphql = (response.req as { originalUrl?: string }).originalUrl?.startsWith(GRAPHQL_PATH);
  if (!response.headersSent) {
    response
      .writeHead(statusOf(failure), {
        'Content-Type': 'application/json',
        Connection: 'close',
        ...retryHeaders(failure),
      })
      .end(JSON.stringify(isGraphql ? { errors: [{ message, extensions: { code } }] } : errorBody(failure)));
  }
  response.req.destroy();
}
