import { pipeline } from 'node:stream/promises';
import { RainforestError, type Session } from '@rainforest/client';
import { hasCode } from '@rainforest/protocol/errors';
import { FORMATS } from '@rainforest/protocol/formats';
import { readThrough } from '@rainforest/protocol/stored';
import { Turns } from '@rainforest/protocol/turns';
import type { RequestHandler } from 'express';
import type { Progress } from '../koreader/progress.ts';
import { fileNameOf } from './file-name.ts';

/** Each new try at a spoiled answer could tell a cheating server more, and some apps try again unasked. */
const DAMAGE_REMEMBERED_MS = 10 * 60_000;

export interface Downloads {
  session: Session;
  progress: Progress;
  openly: boolean;
  /** Aborted when the gateway stops. */
  stopping: AbortSignal;
}

/** It sends only whole files: the library is asked at each opening whether she may read, and could count ranges. */
export function downloading({
  session,
  progress,
  openly,
  stopping,
}: Downloads): RequestHandler<{ id: string }> {
  const damaged = new Map<string, RainforestError>();
  const turns = new Turns();
  return async (request, response) => {
    const { book, file, crowd } = await session.catalogue.locate(request.params.id);
    const name = fileNameOf(book, file.format);
    const describe = (): void => {
      response.attachment(name).type(FORMATS[file.format].mediaType).set('Accept-Ranges', 'none');
    };
    // KOReader asks for a file's name before she has chosen to download it.
    if (request.method === 'HEAD') {
      describe();
      response.end();
      return;
    }
    // A retry waits for the outcome of the try before it.
    const opened = await turns.take(file.id, () => {
      const earlier = damaged.get(file.id);
      if (earlier) throw earlier;

      // A fetch goes on if the e-reader tires of waiting, so that its next try is served from the profile.
      const options = { openly: openly && !crowd, update: 'update' in request.query, signal: stopping };
      return session.openBook(file.id, options).catch((error: unknown) => {
        if (hasCode(error, 'DAMAGED')) {
          damaged.set(file.id, error);
          setTimeout(() => damaged.delete(file.id), DAMAGE_REMEMBERED_MS).unref();
        }
        if (crowd || !hasCode(error, 'TOO_LARGE')) throw error;
        throw new RainforestError('FORBIDDEN', `${error.message} For that, start the gateway with --openly.`);
      });
    });
    await progress.join(book, opened, name);
    describe();
    await pipeline(readThrough(opened), response.set('Content-Length', String(opened.size)), {
      signal: stopping,
    });
  };
}
