import { once } from 'node:events';
import { createServer, type Server } from 'node:http';
import { type AddressInfo, isIPv6 } from 'node:net';
import { ConsoleLogger } from '@nestjs/common';
import { NestFactory } from '@nestjs/core';
import { GraphQLSchemaHost } from '@nestjs/graphql';
import type { NestExpressApplication } from '@nestjs/platform-express';
import { RainforestError } from '@rainforest/protocol/errors';
import { json, type RequestHandler } from 'express';
import { AppModule } from './app.module.ts';
import { boxBody } from './boxes/body.ts';
import { queryBody } from './fetch/body.ts';
import { GRAPHQL_PATH, graphqlAdmission } from './graphql/endpoint.ts';
import { explorer } from './graphql/explorer.ts';
import { serveSubscriptions } from './graphql/sockets.ts';
import { HttpAdapter } from './http/adapter.ts';
import { Callers } from './http/callers.ts';
import { crossOrigin } from './http/cross-origin.ts';
import { FailureFilter } from './http/failures.ts';
import { securityHeaders } from './http/security-headers.ts';
import { boundStalls } from './http/stalls.ts';
import { type Blocks, LibraryService } from './library/library.service.ts';
import { Metrics } from './operations/metrics.ts';
import type { Relay } from './relay/relay.ts';
import { ROUTES } from './services/routes.ts';
import type { Settings } from './settings.ts';
import { messageBody } from './steward/steward.controller.ts';

export interface Api {
  url: string;
  /** The hash of the enclave's request key. */
  fingerprint: string;
  /** Whether the library had been founded when the API started. */
  founded: boolean;
  close(): Promise<void>;
}

// Longer than clients and balancers keep an idle connection, so that they close it first.
const KEEP_ALIVE_MS = 75_000;

/** Anyone can call these, and so make the enclave, the index or the store work. */
const RATE_LIMITED_PATHS = [
  GRAPHQL_PATH,
  '/changes',
  '/checkpoints',
  '/free',
  '/crowds',
  '/steward',
  ...Object.keys(ROUTES).map((name) => `/${name}`),
];
const OTHER_PATHS = [
  '/blobs',
  '/boxes',
  '/covers',
  '/healthz',
  '/links',
  '/openapi.json',
  '/shelves',
  '/ticket',
  '/uploads',
];

export async function startServer(settings: Settings, relay: Relay, blocks: Blocks): Promise<Api> {
  const callers = new Callers(settings);
  await relay.tick();
  const app = await NestFactory.create<NestExpressApplication>(
    AppModule.with(settings, relay, blocks, callers),
    new HttpAdapter(settings.tls),
    {
      abortOnError: false,
      bodyParser: false,
      logger: new ConsoleLogger({ json: true, logLevels: ['warn'], prefix: 'API', forceConsole: true }),
    },
  );
  const library = app.get(LibraryService);
  app.use(securityHeaders(settings), app.get(Metrics).router());
  if (settings.allowedOrigins?.length) {
    app.use(crossOrigin(settings.allowedOrigins, [...RATE_LIMITED_PATHS, ...OTHER_PATHS]));
  }
  app.use(GRAPHQL_PATH, explorer(settings.explorerDirectory));
  app.use(RATE_LIMITED_PATHS, rateLimit(callers));
  app.use(GRAPHQL_PATH, graphqlAdmission);
  app
    .getHttpAdapter()
    .getInstance()
    .post('/uploads/:id', json({ limit: '1kb' }));
  app.use(['/boxes', '/links'], boxBody);
  app.use('/crowds', queryBody);
  app.use('/steward', messageBody);
  app.useGlobalFilters(new FailureFilter());
  const inner = createServer(app.getHttpAdapter().getInstance());
  const closeAll = (): Promise<void> => {
    inner.close().closeAllConnections();
    return app.close();
  };
  try {
    const [{ fingerprint }, { facts }] = await Promise.all([library.identity(), library.state()]);
    await app.init();
    const closeSockets = serveSubscriptions(app.getHttpServer(), app.get(GraphQLSchemaHost).schema, callers);
    boundStalls(app.getHttpServer(), callers);
    const close = (): Promise<void> => closeSockets().then(closeAll);
    if (settings.innerPort) await listen(inner, { host: '127.0.0.1', port: settings.innerPort });
    const url = await listen(app.getHttpServer(), settings);
    return { url, fingerprint, founded: facts !== undefined, close };
  } catch (error) {
    await closeAll();
    throw error;
  }
}

function rateLimit(callers: Callers): RequestHandler {
  return async (request, _response, next) => {
    await callers.count(request);
    next();
  };
}

async function listen(
  server: Server,
  { host, port, tls }: Pick<Settings, 'host' | 'port' | 'tls'>,
): Promise<string> {
  server.keepAliveTimeout = KEEP_ALIVE_MS;
  try {
    await once(server.listen(port, host), 'listening');
  } catch (cause) {
    const { code, message } = cause as NodeJS.ErrnoException;
    const reason = code === 'EADDRINUSE' ? 'another program is using that port' : message;
    throw new RainforestError('UNAVAILABLE', `Cannot listen on ${host}, port ${port}: ${reason}.`, { cause });
  }
  return `${tls ? 'https' : 'http'}://${isIPv6(host) ? `[${host}]` : host}:${(server.address() as AddressInfo).port}`;
}
