import { once } from 'node:events';
import type { Server } from 'node:http';
import { type AddressInfo, isIPv6 } from 'node:net';
import { ConsoleLogger } from '@nestjs/common';
import { NestFactory } from '@nestjs/core';
import { ExpressAdapter, type NestExpressApplication } from '@nestjs/platform-express';
import { RainforestError } from '@rainforest/client/errors';
import { json } from 'express';
import { AppModule } from './app.module.ts';
import { boxBody } from './boxes/body.ts';
import { GRAPHQL_PATH, graphqlBody } from './graphql/endpoint.ts';
import { FailureFilter } from './http/failures.ts';
import { securityHeaders } from './http/security-headers.ts';
import { type Blocks, LibraryService } from './library/library.service.ts';
import type { Relay } from './relay/relay.ts';
import type { Settings } from './settings.ts';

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

export async function startServer(settings: Settings, relay: Relay, blocks: Blocks): Promise<Api> {
  await relay.tick();
  const app = await NestFactory.create<NestExpressApplication>(
    AppModule.with(settings, relay, blocks),
    new ExpressAdapter(),
    {
      abortOnError: false,
      bodyParser: false,
      logger: new ConsoleLogger({ logLevels: ['warn'], prefix: 'API', forceConsole: true }),
    },
  );
  app.use(securityHeaders);
  app.use(GRAPHQL_PATH, graphqlBody);
  app
    .getHttpAdapter()
    .getInstance()
    .post('/uploads/:id', json({ limit: '1kb' }));
  app.use(['/boxes', '/links'], boxBody);
  app.useGlobalFilters(new FailureFilter());
  try {
    const library = app.get(LibraryService);
    const [{ fingerprint }, { facts }] = await Promise.all([library.identity(), library.state()]);
    await app.init();
    const url = await listen(app.getHttpServer(), settings);
    return { url, fingerprint, founded: facts !== undefined, close: () => app.close() };
  } catch (error) {
    await app.close();
    throw error;
  }
}

async function listen(server: Server, { host, port }: Settings): Promise<string> {
  server.keepAliveTimeout = KEEP_ALIVE_MS;
  try {
    await once(server.listen(port, host), 'listening');
  } catch (cause) {
    const { code, message } = cause as NodeJS.ErrnoException;
    const reason = code === 'EADDRINUSE' ? 'another program is using that port' : message;
    throw new RainforestError('UNAVAILABLE', `Cannot listen on ${host}, port ${port}: ${reason}.`, { cause });
  }
  return `http://${isIPv6(host) ? `[${host}]` : host}:${(server.address() as AddressInfo).port}`;
}
