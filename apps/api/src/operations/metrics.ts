import { createServer, type Server, type ServerResponse } from 'node:http';
import {
  Inject,
  Injectable,
  Logger,
  type OnApplicationBootstrap,
  type OnModuleDestroy,
} from '@nestjs/common';
import { RainforestError } from '@rainforest/protocol/errors';
import { type Request, Router } from 'express';
import { collectDefaultMetrics, Gauge, Histogram, Registry } from 'prom-client';
import { FetchQueue } from '../fetch/queue.ts';
import type { Callers } from '../http/callers.ts';
import { Backups } from '../library/backups.ts';
import { LibraryService } from '../library/library.service.ts';
import { CALLERS, SETTINGS, type Settings } from '../settings.ts';
import { Health } from './health.ts';

const HIGHEST_PORT = 65_535;

/** No label names a person, a book or a blob. The counts still show when people read and pay, so they are not public. */
@Injectable()
export class Metrics implements OnApplicationBootstrap, OnModuleDestroy {
  @Inject(SETTINGS) private readonly settings!: Settings;
  @Inject(CALLERS) private readonly callers!: Callers;
  @Inject(LibraryService) private readonly library!: LibraryService;
  @Inject(Backups) private readonly backups!: Backups;
  @Inject(Health) private readonly health!: Health;
  @Inject(FetchQueue) private readonly fetches!: FetchQueue;

  private readonly registry = new Registry();
  private server?: Server;

  constructor() {
    collectDefaultMetrics({ register: this.registry });
    this.gauge('rainforest_ledger_up', '1 while a write can commit.', () =>
      this.health.require().then(() => 1),
    );
    this.gauge(
      'rainforest_rotation_due_timestamp_seconds',
      'When the running month is due to end.',
      async () => Number((await this.library.state()).facts?.dueAt ?? 0),
    );
    this.gauge(
      'rainforest_last_backup_timestamp_seconds',
      'When the last backup was made, or 0.',
      async () => Number((await this.backups.last()) ?? 0) / 1000,
    );
    this.gauge(
      'rainforest_backup_failing',
      '1 while the continuous backup is behind, or lacks something.',
      () =>
        this.backups.trouble().then(
          (trouble) => Number(trouble !== null),
          () => 1,
        ),
    );
    this.gauge('rainforest_fetches_waiting', 'Private fetches that wait for their turn.', () =>
      Promise.resolve(this.fetches.length),
    );
    this.gauge(
      'rainforest_fetch_unreadable_rows',
      'How often private fetches have met a blob that is missing or unreadable.',
      () => Promise.resolve(this.fetches.unreadable),
    );
  }

  /** Times every request to the library's port, and answers `/metrics` there for the monitors. */
  router(): Router {
    const requests = new Histogram({
      name: 'rainforest_request_duration_seconds',
      help: 'Requests to the API, by route and status.',
      labelNames: ['route', 'status'],
      registers: [this.registry],
    });
    return Router()
      .use((request, response, next) => {
        const stop = requests.startTimer();
        response.once('close', () => stop({ route: routeOf(request), status: response.statusCode }));
        next();
      })
      .get('/metrics', (request, response) => {
        if (this.callers.mayReadMetrics(request)) return this.send(response);
        throw new RainforestError(
          'FORBIDDEN',
          'Metrics are on the server’s loopback, nine ports up. Here they are only for addresses named with --metrics-from.',
        );
      });
  }

  /** A further copy of the API reserves no ports, and serves readers even if this one is taken. */
  onApplicationBootstrap(): void {
    const port = this.settings.metricsPort;
    if (port === undefined || port > HIGHEST_PORT) return;
    this.server = createServer((request, response) => {
      if (request.url?.split('?')[0] === '/metrics') this.send(response).catch(() => response.destroy());
      else response.writeHead(404).end();
    })
      .on('error', ({ message }) => {
        Logger.warn(`There are no metrics on port ${port}: ${message}`, Metrics.name);
      })
      .listen(port, '127.0.0.1');
  }

  onModuleDestroy(): void {
    this.server?.close().closeAllConnections();
  }

  private async send(response: ServerResponse): Promise<void> {
    const text = await this.registry.metrics();
    response
      .writeHead(200, { 'Content-Type': this.registry.contentType, 'Cache-Control': 'no-store' })
      .end(text);
  }

  private gauge(name: string, help: string, read: () => Promise<number>): void {
    new Gauge({
      name,
      help,
      registers: [this.registry],
      async collect() {
        this.set(await read().catch(() => 0));
      },
    });
  }
}

/** The route's pattern, never the path itself. */
function routeOf({ route, originalUrl }: Request): string {
  if (/^\/graphql\b/.test(originalUrl)) return '/graphql';
  return (route as { path?: string } | undefined)?.path ?? 'page';
}
