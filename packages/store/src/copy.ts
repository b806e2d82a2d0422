import { BLOBS, UPLOADS } from './keys.ts';
import type { Store } from './store.ts';

/** Copies all but unfinished uploads. Run again, it skips the blobs that have arrived. */
export async function copyStore(from: Store, to: Store): Promise<void> {
  for await (const { key, size } of from.list('')) {
    if (key.startsWith(UPLOADS) || (key.startsWith(BLOBS) && (await to.stat(key))?.size === size)) continue;
    const contents = await from.read(key);
    if (contents) await to.put(key, contents);
  }
}
