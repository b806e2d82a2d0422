import { RainforestError } from '@rainforest/client/errors';
import { type Request, Router } from 'express';
import { collectDefaultMetrics, Gauge, Histogram, Registry } from 'prom-client';
import type { Callers } from '../http/callers.ts';
import type { LibraryService } from '../library/library.service.ts';
import type { Backups } from '../library/backups.ts';

interface Sources {
  callers: Callers;
  library: LibraryService;
  backups: Backups;
}

/** Times every request, and answers `/metrics`. No label names a person, a book or a blob. */
export function metrics({ callers, library, backups }: Sources): Router {
  const registry = new Registry();
  const registers = [registry];
  collectDefaultMetrics({ register: registry });
  const requests = new Histogram({
    name: 'rainforest_request_duration_seconds',
    help: 'Requests to the API, by route and status.',
    labelNames: ['route', 'status'],
    registers,
  });
  const gauge = (name: string, help: string, read: () => Promise<number>): Gauge =>
    new Gauge({
      name,
      help,
      registers,
      async collect() {
        this.set(await read().catch(() => 0));
      },
    });
  gauge('rainforest_ledger_up', '1 while the ledger answers.', () => library.freshState().then(() => 1));
  gauge('rainforest_rotation_due_timestamp_seconds', 'When the running month is due to end.', async () =>
    Number((await library.state()).facts?.dueAt ?? 0),
  );
  gauge(
    'rainforest_last_backup_timestamp_seconds',
    'When the last backup was made, or 0.',
    async () => Number((await backups.last()) ?? 0) / 1000,
  );

  return Router()
    .use((request, response, next) => {
      const stop = requests.startTimer();
      response.once('close', () => stop({ route: routeOf(request), status: response.statusCode }));
      next();
    })
    .get('/metrics', async (request, response) => {
      // The counts show when people read and pay.
      if (!callers.mayReadMetrics(request)) {
        throw new RainforestError(
          'FORBIDDEN',
          'Metrics are for this machine, and for addresses named with --metrics-from.',
        );
      }
      response
        .set({ 'Content-Type': registry.contentType, 'Cache-Control': 'no-store' })
        .end(await registry.metrics());
    });
}

/** The route's pattern, never the path itself. */
function routeOf({ route, originalUrl }: Request): string {
  if (/^\/graphql\b/.test(originalUrl)) return '/graphql';
  return (route as { path?: string } | undefined)?.path ?? 'page';
}
