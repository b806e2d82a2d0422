import { Inject, Injectable } from '@nestjs/common';
import { RainforestError } from '@rainforest/protocol/errors';
import { Max } from '@rainforest/protocol/limits';
import { decodeBundle } from '@rainforest/protocol/stored';
import type { Request } from 'express';
import { BlobStore, MAX_BLOB_SIZE } from '../store/blob-store.ts';

const blobTooLarge = (): RainforestError =>
  new RainforestError('TOO_LARGE', 'A blob may be at most 2 GiB + 1 MiB.');
const partTooLarge = (): RainforestError =>
  new RainforestError('TOO_LARGE', 'A part, a bundle or an attachment may be at most 8 MiB.');

/** The limits on uploads, whatever the store. */
@Injectable()
export class UploadsService {
  @Inject(BlobStore) private readonly store!: BlobStore;

  async putPart(upload: string, part: number, body: Request): Promise<void> {
    if (part * Max.UPLOAD_PART_BYTES >= MAX_BLOB_SIZE) throw blobTooLarge();
    checkLength(body);
    await this.store.putPart(upload, part, partOf(body));
  }

  async putBundle(body: Request): Promise<void> {
    await this.store.putAll(decodeBundle(await wholePartOf(body)));
  }

  async finish(upload: string, size: unknown, hash: string): Promise<void> {
    if (typeof size !== 'number' || !Number.isInteger(size) || size < 1) {
      throw new RainforestError('BAD_INPUT', 'The size must be a whole number of bytes, at least 1.');
    }
    if (size > MAX_BLOB_SIZE) throw blobTooLarge();
    await this.store.finish(upload, size, hash);
  }
}

export async function wholePartOf(body: Request): Promise<Buffer> {
  checkLength(body);
  const chunks = [];
  for await (const chunk of partOf(body)) chunks.push(chunk);
  return Buffer.concat(chunks);
}

function checkLength({ headers }: Request): void {
  if (Number(headers['content-length']) > Max.UPLOAD_PART_BYTES) throw partTooLarge();
}

async function* partOf(body: Request): AsyncGenerator<Buffer> {
  let size = 0;
  try {
    // The connection has to outlive a refusal, in order to carry it.
    for await (const chunk of body.iterator({ destroyOnReturn: false }) as AsyncIterable<Buffer>) {
      size += chunk.length;
      if (size > Max.UPLOAD_PART_BYTES) break;
      yield chunk;
    }
  } catch (cause) {
    throw new RainforestError('BAD_INPUT', 'The connection closed before the part had arrived.', { cause });
  }
  if (size > Max.UPLOAD_PART_BYTES) throw partTooLarge();
}
