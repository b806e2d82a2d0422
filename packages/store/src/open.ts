import { RainforestError } from '@rainforest/protocol/errors';
import { FolderStore } from './folder-store.ts';
import type { Store } from './store.ts';

/** `location` is a folder or `s3://BUCKET/PREFIX`. */
export async function openStore(location: string): Promise<Store> {
  if (location.startsWith('s3://')) return new (await import('./s3-store.ts')).S3Store(location);
  if (!location.includes('://')) return new FolderStore(location);
  throw new RainforestError('BAD_INPUT', 'A store is a folder, or s3://BUCKET/PREFIX.');
}
