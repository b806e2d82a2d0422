import { Inject, Injectable } from '@nestjs/common';
import { MAX_ROWS } from '@rainforest/pq-wasm/fetch';
import { hasCode, RainforestError } from '@rainforest/protocol/errors';
import { SHELF_ROW_BYTES } from '@rainforest/protocol/stored';
import { CatalogueService } from '../catalogue/catalogue.service.ts';
import { ShelvesService } from '../reading/shelves.service.ts';
import { BlobRows } from './blob-rows.ts';
import type { Crowd } from './queue.ts';

/** Tells what the rows of each crowd are. */
@Injectable()
export class CrowdsService {
  @Inject(CatalogueService) private readonly catalogue!: CatalogueService;
  @Inject(ShelvesService) private readonly shelves!: ShelvesService;
  @Inject(BlobRows) private readonly blobRows!: BlobRows;

  /** With `free`, the rows of all other titles are empty. */
  async ofBooks(name: string, hash: string, which: 'all' | 'free'): Promise<Crowd> {
    const crowd = await this.catalogue.crowd(name);
    if (!crowd) throw new RainforestError('NOT_FOUND', 'The catalogue has no such crowd.');
    if (crowd.hash !== hash)
      throw new RainforestError('CONFLICT', 'The crowd has changed. Refresh the catalogue, and ask again.');
    const blobs = crowd.blobs.map((blob, row) => (which === 'all' || crowd.free[row] ? blob : undefined));
    if (!blobs.some(Boolean)) throw new RainforestError('NOT_SUBSCRIBED', 'No title in this crowd is free.');
    return {
      // A title can stop being free under the same hash.
      key: `${name} ${hash} ${which === 'all' ? which : crowd.free.map(Number).join('')}`,
      rows: blobs.length,
      rowSize: crowd.rowSize,
      locate: (start, size) => this.blobRows.locate(blobs, start, size),
    };
  }

  /** The first so many shelves. A row is a shelf's notice, after its length as a little-endian uint32. */
  async ofShelves(count: number, ticket: Uint8Array): Promise<Crowd> {
    if (count < 1 || count > MAX_ROWS)
      throw new RainforestError('BAD_INPUT', `The count of shelves must be from 1 to ${MAX_ROWS}.`);
    await this.shelves.notice(count - 1, ticket).catch((error: unknown) => {
      if (!hasCode(error, 'NOT_FOUND')) throw error;
      throw new RainforestError('CONFLICT', `The library has fewer than ${count} shelves.`);
    });
    return {
      key: `shelves ${count} ${Buffer.from(ticket).toString('hex')}`,
      rows: count,
      rowSize: SHELF_ROW_BYTES,
      locate: async (start, size) =>
        (await this.shelves.notices(count, ticket)).map((notice) =>
          prefixed(notice).subarray(start, start + size),
        ),
    };
  }
}

function prefixed(notice: Buffer): Buffer {
  const length = Buffer.alloc(4);
  length.writeUint32LE(notice.length);
  return Buffer.concat([length, notice]);
}
