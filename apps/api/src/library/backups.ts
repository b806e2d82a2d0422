import { Inject, Injectable } from '@nestjs/common';
import { LAST_BACKUP, type Store } from '@rainforest/store';
import { STORE } from '../settings.ts';

/** `backup` leaves its time in the store, where every copy of the API finds it. */
@Injectable()
export class Backups {
  @Inject(STORE) private readonly store!: Store;

  async last(): Promise<Date | undefined> {
    const time = Date.parse((await this.store.get(LAST_BACKUP))?.contents.toString() ?? '');
    return Number.isNaN(time) ? undefined : new Date(time);
  }
}
