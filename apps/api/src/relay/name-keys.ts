// The relay's part in keeping the keys of members' names: the enclave cannot reach the store.
import { RainforestError } from '@rainforest/protocol/errors';
import { putNameKey, readNameKey, type Store } from '@rainforest/store';

const READS_AT_ONCE = 32;

export class NameKeys {
  readonly #store: Store;

  constructor(store: Store) {
    this.#store = store;
  }

  /** Resolves once they would survive a crash. */
  async keep(keys: Uint8Array[]): Promise<void> {
    try {
      await Promise.all(keys.map((key) => putNameKey(this.#store, key)));
    } catch (cause) {
      if (cause instanceof RainforestError) throw cause;
      throw new RainforestError('UNAVAILABLE', "The library's store cannot be written to.", { cause });
    }
  }

  /** Those that the store gives. A member can do without her name, so it never fails. */
  async find(ids: Uint8Array[]): Promise<Uint8Array[]> {
    if (ids.length === 0) return [];
    const [found, waiting] = [[] as Uint8Array[], ids.values()];
    const readOn = async (): Promise<void> => {
      for (const id of waiting) {
        const key = await readNameKey(this.#store, Buffer.from(id).toString('hex'));
        if (Buffer.isBuffer(key)) found.push(key);
      }
    };
    await Promise.allSettled(Array.from({ length: READS_AT_ONCE }, readOn));
    return found;
  }
}
