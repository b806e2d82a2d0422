import { RainforestError } from '@rainforest/client';
import { type Request, type RequestHandler, Router } from 'express';
import type { Doorkeeper } from '../access/doorkeeper.ts';
import { answeringFailures } from '../failures.ts';
import type { SyncPace } from '../sync-pace.ts';
import { type Feed, feedXml, searchXml, TYPES } from './atom.ts';
import { coverOf, coverTypeOf } from './covers.ts';
import { downloading, type Downloads } from './download.ts';
import { FACET_NAMES, Feeds, type Query } from './feeds.ts';

export interface Shelf extends Downloads {
  libraryName: string;
  pace: SyncPace;
}

/** A cover may be an SVG, and a browser must run nothing in it. */
const HEADERS = {
  'Cache-Control': 'no-store',
  'Content-Security-Policy': "sandbox; default-src 'none'; img-src data:; style-src 'unsafe-inline'",
  'X-Content-Type-Options': 'nosniff',
};

export function opdsRoutes(shelf: Shelf, doorkeeper: Doorkeeper): Router {
  const { session, pace, libraryName, openly } = shelf;
  const feeds = new Feeds(session, openly);
  const feed =
    (make: (query: Query, id: string) => Promise<Feed>): RequestHandler<{ id?: string }> =>
    async (request, response) => {
      const made = await make(queryOf(request), request.params.id ?? '');
      response.type(TYPES[made.kind]).end(feedXml(made, request.originalUrl, libraryName));
    };
  const synced: RequestHandler = async (_request, _response, next) => {
    await pace.catchUp();
    next();
  };

  let keeping: Promise<unknown> | undefined;
  const router = Router().use(async (request, response, next) => {
    response.set(HEADERS);
    await doorkeeper.admit(request.socket.remoteAddress ?? '', passwordIn(request));
    // Whatever she asks for first. A gateway that only serves a shop never needs them.
    keeping ??= session.catalogue.keepThumbnails().catch(() => (keeping = undefined));
    next();
  });
  for (const name of FACET_NAMES)
    router.get(
      `/${name}`,
      feed((query) => feeds.values(name, query)),
    );
  return router
    .get(
      '/',
      feed(() => feeds.start(libraryName)),
    )
    .get(
      '/books',
      feed((query) => feeds.books(query)),
    )
    .get(
      '/reading',
      synced,
      feed((query) => feeds.reading(query)),
    )
    .get(
      '/list',
      synced,
      feed((query) => feeds.herList(query)),
    )
    .get(
      '/lists/:id',
      feed((query, id) => feeds.libraryList(id, query)),
    )
    .get('/search.xml', (request, response) => {
      response.type(TYPES.search).end(searchXml(`http://${request.host}`));
    })
    .get('/covers/:id', async (request, response) => {
      const thumbnail = await session.catalogue.thumbnail(await session.catalogue.book(request.params.id));
      if (!thumbnail) throw new RainforestError('NOT_FOUND', 'This device has no cover for that book.');
      const cover = await coverOf(thumbnail);
      response.type(coverTypeOf(thumbnail)).end(cover);
    })
    .get('/files/:id/:name', downloading(shelf))
    .use(() => {
      throw new RainforestError('NOT_FOUND', 'The catalogue starts at /opds.');
    })
    .use(
      answeringFailures((response, { message }) => {
        if (response.statusCode === 401)
          response.set('WWW-Authenticate', 'Basic realm="Rainforest", charset="UTF-8"');
        response.type('text').send(message);
      }),
    );
}

function passwordIn({ headers }: Request): string | undefined {
  const encoded = /^basic +(.*)$/i.exec(headers.authorization ?? '')?.[1] ?? '';
  return /:(.*)/s.exec(Buffer.from(encoded, 'base64').toString())?.[1];
}

function queryOf({ query }: Pick<Request, 'query'>): Query {
  const repeated = Object.keys(query).find((name) => typeof query[name] !== 'string');
  if (repeated === undefined) return query as Query;
  throw new RainforestError('BAD_INPUT', `\`${repeated}\` is given twice.`);
}
