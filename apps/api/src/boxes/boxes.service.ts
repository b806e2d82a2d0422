import { createHash } from 'node:crypto';
import { Inject, Injectable } from '@nestjs/common';
import { RainforestError } from '@rainforest/protocol/errors';
import { Turns } from '@rainforest/protocol/turns';
import type { Store } from '@rainforest/store';
import { HttpFailure } from '../http/failures.ts';
import { STORE } from '../settings.ts';

const BOXES_PER_HOLDER = 8;
const EMPTY = Buffer.alloc(0);

const folderOf = (holder: string): string => `boxes/${holder}/`;
const tagOf = (contents: Buffer): string => `"${createHash('sha256').update(contents).digest('hex')}"`;
const changed = (): HttpFailure =>
  new HttpFailure(412, 'CONFLICT', 'Another device has changed this box. Read it again.');

/** Each member's encrypted boxes, under the pseudonym in her grant. */
@Injectable()
export class BoxesService {
  @Inject(STORE) private readonly store!: Store;
  private readonly turns = new Turns();

  /** A box that was never written is empty. */
  async read(holder: string, name: string): Promise<Buffer> {
    return (await this.store.get(folderOf(holder) + name))?.contents ?? EMPTY;
  }

  swap(holder: string, name: string, expectedTag: string, contents: Buffer): Promise<void> {
    const key = folderOf(holder) + name;
    return this.turns.take(holder, async () => {
      const before = await this.store.get(key);
      if (tagOf(before?.contents ?? EMPTY) !== expectedTag) throw changed();
      if (!before && (await this.keysOf(holder)).length >= BOXES_PER_HOLDER) {
        throw new RainforestError('TOO_LARGE', `A member may have at most ${BOXES_PER_HOLDER} boxes.`);
      }
      if (!(await this.store.swap(key, before?.version, contents))) throw changed();
    });
  }

  deleteAll(holder: string): Promise<void> {
    return this.turns.take(holder, async () => {
      for (const key of await this.keysOf(holder)) await this.store.delete(key);
    });
  }

  private async keysOf(holder: string): Promise<string[]> {
    const keys = [];
    for await (const { key } of this.store.list(folderOf(holder))) keys.push(key);
    return keys;
  }
}
