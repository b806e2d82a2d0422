import { once } from 'node:events';
import type { Server } from 'node:http';
import { type AddressInfo, isIPv6 } from 'node:net';
import { RainforestError, type Session } from '@rainforest/client';
import express, { type RequestHandler, Router } from 'express';
import { Doorkeeper } from './access/doorkeeper.ts';
import { isNearby } from './access/home-network.ts';
import { graphqlRoutes } from './graphql/routes.ts';
import { Progress } from './koreader/progress.ts';
import { koreaderRoutes } from './koreader/routes.ts';
import { opdsRoutes } from './opds/routes.ts';
import { SyncPace } from './sync-pace.ts';

export { homeAddress } from './access/home-network.ts';
export { newPassword, newToken } from './access/secrets.ts';

export interface GatewayOptions {
  /** Acts as the account, and only on loopback. */
  token: string;
  /** Opens her books and places, and nothing else. */
  password: string;
  port: number;
  /** Where e-readers reach it. */
  home?: { address: string; port: number };
  /** Lets an e-reader download a file that is too large to hide. */
  openly: boolean;
  libraryName: string;
  libraryUrl: string;
}

export interface Gateway {
  /** Origins, with no path. */
  local: string;
  home: string | undefined;
  /** Waits for the GraphQL requests that are under way, and sends her places. */
  close(): Promise<void>;
}

const LOOPBACK = '127.0.0.1';
// A request is lost if it meets the close of an idle connection, and many clients ignore the header that announces it.
const KEEP_ALIVE_MS = 75_000;

export async function startGateway(session: Session, options: GatewayOptions): Promise<Gateway> {
  const { token, password, port, home, openly, libraryName } = options;
  const pace = new SyncPace(session.reading);
  const progress = new Progress(session, pace);
  const stopping = new AbortController();
  const shelf = { session, pace, progress, openly, libraryName, stopping: stopping.signal };
  const forEReaders = (doorkeeper: Doorkeeper): Router =>
    Router().use('/opds', opdsRoutes(shelf, doorkeeper)).use(koreaderRoutes(progress, doorkeeper));

  const local = await listen(LOOPBACK, port, [
    forEReaders(new Doorkeeper(password, token)),
    graphqlRoutes(session, token, options.libraryUrl),
  ]);
  const atHome =
    home &&
    (await listen(home.address, home.port, [nearbyOnly, forEReaders(new Doorkeeper(password)), lost]).catch(
      (error: unknown) => {
        local.close();
        throw error;
      },
    ));
  return {
    local: originOf(local),
    home: atHome && originOf(atHome),
    async close() {
      stopping.abort();
      // An e-reader that has gone to sleep would hold its connection for good.
      atHome?.close().closeAllConnections();
      await once(local.close(), 'close');
      await pace.stop();
    },
  };
}

async function listen(address: string, port: number, handlers: RequestHandler[]): Promise<Server> {
  const server = express().disable('x-powered-by').use(handlers).listen(port, address);
  server.keepAliveTimeout = KEEP_ALIVE_MS;
  await once(server, 'listening').catch((cause: unknown) => {
    const message =
      (cause as NodeJS.ErrnoException).code === 'EADDRNOTAVAIL'
        ? `Cannot listen on ${address}: it is not an address of this machine.`
        : `Cannot listen on port ${port}: it is in use or not allowed.`;
    throw new RainforestError('UNAVAILABLE', message, { cause });
  });
  return server;
}

function originOf(server: Server): string {
  const { address, port } = server.address() as AddressInfo;
  return `http://${isIPv6(address) ? `[${address}]` : address}:${port}`;
}

/** A router may forward a port from the internet without her knowing. */
const nearbyOnly: RequestHandler = (request, response, next) => {
  if (isNearby(request.socket.remoteAddress ?? '')) next();
  else response.status(403).type('text').send('The gateway answers only on its home network.');
};

const lost: RequestHandler = (_request, response) => {
  response.status(404).type('text').send('The catalogue is at /opds.');
};
