import { RainforestError } from '@rainforest/client/errors';
import { FolderStore } from './folder-store.ts';
import { OWNER } from './keys.ts';
import type { Store } from './store.ts';

/** `location` is a folder or `s3://BUCKET/PREFIX`. */
export async function openStore(location: string): Promise<Store> {
  if (location.startsWith('s3://')) return new (await import('./s3-store.ts')).S3Store(location);
  if (!location.includes('://')) return new FolderStore(location);
  throw new RainforestError('BAD_INPUT', 'A store is a folder, or s3://BUCKET/PREFIX.');
}

/** Marks a store as one library's. Each would otherwise delete the other's blobs as strays. */
export async function claimStore(store: Store, libraryId: string): Promise<void> {
  if (!(await store.get(OWNER))) await store.swap(OWNER, undefined, Buffer.from(libraryId));
  if ((await store.get(OWNER))?.contents.toString() === libraryId) return;
  throw new RainforestError('WRONG_LIBRARY', `The store ${store.location} belongs to another library.`);
}
