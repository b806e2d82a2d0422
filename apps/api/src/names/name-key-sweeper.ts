import { Inject, Injectable } from '@nestjs/common';
import { lastPartOf, markNameKey, NAME_KEYS, readNameKey, type Store } from '@rainforest/store';
import { HourlyTask } from '../hourly-task.ts';
import { askPublic, publicCalls } from '../relay/public-calls.ts';
import type { Relay } from '../relay/relay.ts';
import { RELAY, STORE } from '../settings.ts';
import { NameEraser } from './name-eraser.ts';

const DAY_MS = 24 * 3_600_000;

/** Once a day it removes the name keys of registrations that never committed. Each is a mark for a day, so that backups drop it too. */
@Injectable()
export class NameKeySweeper extends HourlyTask {
  @Inject(STORE) private readonly store!: Store;
  @Inject(RELAY) private readonly relay!: Relay;
  @Inject(NameEraser) private readonly eraser!: NameEraser;

  private sweepAt = 0;

  protected async run(): Promise<void> {
    const now = Date.now();
    if (now < this.sweepAt) return;
    const old: string[] = [];
    for await (const { key, writtenAt } of this.store.list(NAME_KEYS))
      if (writtenAt.getTime() < now - DAY_MS) old.push(lastPartOf(key));
    const suspects = await this.orphansAmong(old);
    // Only a ledger that commits is known to be current. Asking costs a block, so an idle library never does.
    if (suspects.length > 0) await this.relay.tick();
    for (const id of await this.orphansAmong(suspects)) {
      if ((await readNameKey(this.store, id)) === 'unused') await this.store.delete(NAME_KEYS + id);
      else await markNameKey(this.store, id, 'unused');
    }
    this.sweepAt = now + DAY_MS;
  }

  private async orphansAmong(ids: string[]): Promise<string[]> {
    if (ids.length === 0) return [];
    const notInUse = new Set(ids);
    let cursor = 0;
    do {
      const page = await askPublic(this.relay, publicCalls.listNameKeys, { cursor });
      for (const id of page.ids) notInUse.delete(Buffer.from(id).toString('hex'));
      cursor = page.next;
    } while (cursor > 0);
    // The key of an account that has just closed is in no use either.
    await this.eraser.catchUp();
    const orphans = [];
    for (const id of notInUse) if ((await readNameKey(this.store, id)) !== 'erased') orphans.push(id);
    return orphans;
  }
}
