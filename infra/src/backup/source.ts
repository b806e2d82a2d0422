// What `restore` needs of a backup of either kind.
import { type NetworkFile, NETWORK_FILE, parseNetworkFile } from '../network-file.ts';
import { parseVersioned } from '../versioned.ts';
import { type Item, nextText, readArchive } from './archive.ts';
import { decrypt, type Secret } from './encryption.ts';
import { BACKUP_FORMAT, type Damage, FILES, MANIFEST, Manifest } from './format.ts';

export interface Source {
  /** The file, or the folder of one history. */
  path: string;
  /** The other histories in the folder that was named, in words. */
  passedOver?: string[];
  network: NetworkFile;
  /** It holds all that was confirmed before this time. */
  madeAt: string;
  /** So many blocks are restored, and those after them up to the time `until`. Without it, all are. */
  end?: { height: number; until: number };
  /** Hands over each item once, and returns the damage that it went on past. */
  unpack(take: (item: Item) => Promise<void>): Promise<Damage[]>;
}

export async function openBackupFile(path: string, secret: Secret): Promise<Source> {
  const items = readArchive(path, await decrypt(path, secret));
  const kind = { path, kind: 'a Rainforest backup', code: 'DAMAGED' } as const;
  const { madeAt } = parseVersioned(Manifest, BACKUP_FORMAT, await nextText(items, MANIFEST), kind);
  return {
    path,
    network: parseNetworkFile(await nextText(items, FILES + NETWORK_FILE), path),
    madeAt,
    async unpack(take) {
      for await (const item of items) await take(item);
      return [];
    },
  };
}
