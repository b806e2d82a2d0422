import { Inject, Injectable } from '@nestjs/common';
import { registerEnumType } from '@nestjs/graphql';
import { type BackupTrouble, LAST_BACKUP, readBackupTrouble, type Store } from '@rainforest/store';
import { SETTINGS, type Settings, STORE } from '../settings.ts';

export const BackupTroubles: { [Name in BackupTrouble]: Name } = {
  FULL: 'FULL',
  UNREACHABLE: 'UNREACHABLE',
  DAMAGED: 'DAMAGED',
  BEHIND: 'BEHIND',
};

registerEnumType(BackupTroubles, {
  name: 'BackupTrouble',
  description: 'Why a continuous backup lacks something.',
  valuesMap: {
    FULL: { description: 'A disk is full.' },
    UNREACHABLE: { description: 'Its disk is missing, or something cannot be read or written.' },
    DAMAGED: { description: 'Part of the library is damaged, and cannot be copied.' },
    BEHIND: { description: 'It has not caught up with the library.' },
  },
});

/** A backup leaves its time and its state in the store, where every copy of the API finds them. */
@Injectable()
export class Backups {
  @Inject(STORE) private readonly store!: Store;
  @Inject(SETTINGS) private readonly settings!: Settings;

  trouble(): Promise<BackupTrouble | null> {
    return readBackupTrouble(this.store, this.settings.organisation);
  }

  async last(): Promise<Date | undefined> {
    const time = Date.parse((await this.store.get(LAST_BACKUP))?.contents.toString() ?? '');
    return Number.isNaN(time) ? undefined : new Date(time);
  }
}
