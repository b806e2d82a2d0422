import { createHash } from 'node:crypto';
import { Inject, Injectable } from '@nestjs/common';
import { RainforestError } from '@rainforest/protocol/errors';
import { ATTACHMENTS, type Store } from '@rainforest/store';
import { HourlyTask } from '../hourly-task.ts';
import { STORE } from '../settings.ts';

/** A day more than a proposal lasts. */
const KEPT_MS = 8 * 24 * 3_600_000;

/** What is too large for the ledger in a proposal: members' masks and responses, and the parts of a file to sign. */
@Injectable()
export class Attachments extends HourlyTask {
  @Inject(STORE) private readonly store!: Store;

  async put(hash: string, contents: Buffer): Promise<void> {
    if (createHash('sha256').update(contents).digest('hex') !== hash) {
      throw new RainforestError('BAD_INPUT', 'The attachment does not have that hash.');
    }
    await this.store.put(ATTACHMENTS + hash, [contents]);
  }

  async get(hash: string): Promise<Buffer> {
    const stored = await this.store.get(ATTACHMENTS + hash);
    if (!stored)
      throw new RainforestError(
        'NOT_FOUND',
        'The library does not have that attachment. It keeps one for eight days.',
      );
    return stored.contents;
  }

  protected async run(): Promise<void> {
    for await (const { key, writtenAt } of this.store.list(ATTACHMENTS)) {
      if (writtenAt.getTime() < Date.now() - KEPT_MS) await this.store.delete(key);
    }
  }
}
