import { Inject, Injectable } from '@nestjs/common';
import { LAST_ERASURE, markNameKey, readNameKey, type Store } from '@rainforest/store';
import { coalesce } from '@rainforest/protocol/coalesce';
import { Follower } from '../library/follower.ts';
import { askPublic, publicCalls } from '../relay/public-calls.ts';
import type { Relay } from '../relay/relay.ts';
import { RELAY, STORE } from '../settings.ts';

/** Erases the name keys of closed accounts. Each start goes through the ledger's whole list, which mends a crash or a restore. */
@Injectable()
export class NameEraser extends Follower {
  @Inject(STORE) private readonly store!: Store;
  @Inject(RELAY) private readonly relay!: Relay;

  protected readonly subject = 'The erasure of names';
  private cursor = 0;

  readonly catchUp = coalesce(async () => {
    let [cursor, last] = [this.cursor, ''];
    while (!this.closed) {
      const { ids } = await askPublic(this.relay, publicCalls.listErasedNameKeys, { cursor });
      if (ids.length === 0) break;
      const page = ids.map((id) => Buffer.from(id).toString('hex'));
      await Promise.all(page.map((id) => this.erase(id)));
      [cursor, last] = [cursor + page.length, page.at(-1) ?? last];
    }
    if (last) await this.store.put(LAST_ERASURE, [Buffer.from(last)]);
    this.cursor = cursor;
  });

  /** It marks even a key that the store has lost, which a backup may still have. */
  private async erase(id: string): Promise<void> {
    if ((await readNameKey(this.store, id)) !== 'erased') await markNameKey(this.store, id, 'erased');
  }
}
