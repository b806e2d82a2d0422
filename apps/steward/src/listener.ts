import { once } from 'node:events';
import { createServer, type IncomingMessage, type Server } from 'node:http';
import { type ErrorCode, RainforestError } from '@rainforest/protocol/errors';
import { failureOf } from './failure.ts';

const MAX_BODY_BYTES = 2 ** 19;
const MAX_CONNECTIONS = 256;
const ARRIVAL_MS = 20_000;
/** Stripe sends an event again after any of these. */
const STATUS: Partial<Record<ErrorCode, number>> = {
  BAD_INPUT: 400,
  DAMAGED: 400,
  NOT_FOUND: 404,
  TOO_LARGE: 413,
};

type Handler = (body: Uint8Array, headers: IncomingMessage['headers']) => Promise<Uint8Array | undefined>;

/** Each route is named like "POST /stripe". */
export async function listen(
  { host, port }: { host: string; port: number },
  routes: Partial<Record<string, Handler>>,
  log: (event: string) => void,
): Promise<Server> {
  async function handle(request: IncomingMessage): ReturnType<Handler> {
    const handler = routes[`${String(request.method)} ${String(request.url)}`];
    if (!handler) throw new RainforestError('NOT_FOUND', 'Nothing answers at this address.');
    return handler(await bodyOf(request), request.headers);
  }
  const server = createServer({ requestTimeout: ARRIVAL_MS }, (request, response) => {
    handle(request).then(
      (body) => response.writeHead(200, { 'content-type': 'application/octet-stream' }).end(body),
      (cause: unknown) => {
        const error = failureOf(cause, log);
        response.writeHead(STATUS[error.code] ?? 503, {
          'content-type': 'application/json',
          connection: 'close',
        });
        response.end(JSON.stringify({ error }));
      },
    );
  });
  server.maxConnections = MAX_CONNECTIONS;
  await once(server.listen(port, host), 'listening').catch((cause: unknown) => {
    const { code, message } = cause as NodeJS.ErrnoException;
    const reason = code === 'EADDRINUSE' ? 'another program is using that port' : message;
    throw new RainforestError(
      'UNAVAILABLE',
      `The steward cannot listen on ${host}, port ${port}: ${reason}.`,
    );
  });
  return server;
}

async function bodyOf(request: IncomingMessage): Promise<Uint8Array> {
  const parts: Buffer[] = [];
  let size = 0;
  try {
    for await (const part of request as AsyncIterable<Buffer>) {
      size += part.length;
      if (size <= MAX_BODY_BYTES) parts.push(part);
    }
  } catch {
    throw new RainforestError('BAD_INPUT', 'The request broke off.');
  }
  if (size <= MAX_BODY_BYTES) return Buffer.concat(parts);
  throw new RainforestError('TOO_LARGE', `The body of a request may have at most ${MAX_BODY_BYTES} bytes.`);
}
