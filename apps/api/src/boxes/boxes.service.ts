import { createHash } from 'node:crypto';
import { Inject, Injectable } from '@nestjs/common';
import { RainforestError } from '@rainforest/client/errors';
import { HttpFailure } from '../http/failures.ts';
import { BOX_STORE, type BoxStore } from './box-store.ts';
import { Turns } from './turns.ts';

const BOXES_PER_HOLDER = 8;

const folderOf = (holder: string): string => `boxes/${holder}`;
const tagOf = (contents: Buffer): string => `"${createHash('sha256').update(contents).digest('hex')}"`;

/** Each member's encrypted boxes, under the pseudonym in her grant. */
@Injectable()
export class BoxesService {
  @Inject(BOX_STORE) private readonly store!: BoxStore;
  private readonly turns = new Turns();

  /** A box that was never written is empty. */
  async read(holder: string, name: string): Promise<Buffer> {
    return (await this.store.read(folderOf(holder), name))?.contents ?? Buffer.alloc(0);
  }

  swap(holder: string, name: string, expectedTag: string, contents: Buffer): Promise<void> {
    return this.turns.take(holder, async () => {
      const before = await this.read(holder, name);
      if (tagOf(before) !== expectedTag) {
        throw new HttpFailure(412, 'CONFLICT', 'Another device has changed this box. Read it again.');
      }
      if (before.length === 0 && (await this.store.names(folderOf(holder))).length >= BOXES_PER_HOLDER) {
        throw new RainforestError('TOO_LARGE', `A member may have at most ${BOXES_PER_HOLDER} boxes.`);
      }
      await this.store.write(folderOf(holder), name, contents);
    });
  }

  deleteAll(holder: string): Promise<void> {
    return this.turns.take(holder, async () => {
      for (const name of await this.store.names(folderOf(holder)))
        await this.store.delete(folderOf(holder), name);
    });
  }
}
