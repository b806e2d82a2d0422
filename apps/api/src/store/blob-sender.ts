import { pipeline } from 'node:stream/promises';
import { Inject, Injectable } from '@nestjs/common';
import { RainforestError } from '@rainforest/protocol/errors';
import type { Response } from 'express';
import { HttpFailure } from '../http/failures.ts';
import { BlobStore } from './blob-store.ts';

/** Streams a blob, or the one range of it that the request asks for. */
@Injectable()
export class BlobSender {
  @Inject(BlobStore) private readonly store!: BlobStore;

  async send(response: Response, hash: string, headers: Record<string, string>): Promise<void> {
    const size = await this.store.size(hash);
    // No blob is empty, so an empty file has lost its contents.
    if (!size) throw new HttpFailure(404, 'DAMAGED', `The blob ${hash} is missing from the library's store.`);
    const range = requestedRange(response, size);
    const { start, end } = range ?? { start: 0, end: size - 1 };
    const body = response.req.method === 'HEAD' ? [] : await this.store.read(hash, start, end);
    response.set({ ...headers, 'Accept-Ranges': 'bytes', 'Content-Length': end - start + 1 });
    if (range) response.status(206).set('Content-Range', `bytes ${start}-${end}/${size}`);
    try {
      await pipeline(body, response);
    } catch (error) {
      // A reader who turns away is no fault.
      if ((error as NodeJS.ErrnoException).code !== 'ERR_STREAM_PREMATURE_CLOSE') throw error;
    }
  }
}

function requestedRange(response: Response, size: number): { start: number; end: number } | undefined {
  const ranges = response.req.range(size);
  if (ranges === -1) {
    response.set('Content-Range', `bytes */${size}`);
    throw new HttpFailure(416, 'BAD_INPUT', `The range lies outside the blob's ${size} bytes.`);
  }
  if (ranges === -2 || (ranges && (ranges.type !== 'bytes' || ranges.length > 1))) {
    throw new RainforestError('BAD_INPUT', 'Range must name one range of bytes, such as "bytes=0-65535".');
  }
  return ranges?.[0];
}
