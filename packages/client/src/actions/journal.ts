import { hex } from '@scure/base';
import { fields, randomBytes, type Bytes } from '../bytes.ts';
import { RainforestError } from '../errors.ts';
import { derive } from '../symmetric.ts';
import type { ProfileStore } from '../types.ts';
import { ACTION_ID_SIZE } from './enclave.ts';

interface Entry {
  name: string;
  isRetry: boolean;
  release: () => Promise<void>;
}

/**
 * Keeps the action id of each thing that a person means to do, from before it is sent until it is
 * confirmed. If she asks again after a failure or a crash, the ledger sees the same id.
 */
export class Journal {
  readonly #store: ProfileStore;
  readonly #namingKey: Uint8Array;

  constructor(store: ProfileStore, namingKey: Uint8Array) {
    this.#store = store;
    this.#namingKey = namingKey;
  }

  /** `isRetry` says that an earlier attempt with this id may have been committed. */
  async run<T>(intent: unknown[], act: (actionId: Uint8Array, isRetry: boolean) => Promise<T>): Promise<T> {
    // The name hides the intent from the device's disk.
    const label = fields('rainforest-journal-v1', JSON.stringify(intent));
    const prefix = `action-${hex.encode(derive(this.#namingKey, label, 16))}-`;
    const { name, isRetry, release } = (await this.#abandoned(prefix)) ?? (await this.#fresh(prefix));
    try {
      if (!isRetry) await this.#store.put(name, '1');
      const result = await act(hex.decode(name.slice(prefix.length)), isRetry);
      await this.#store.delete(name);
      return result;
    } finally {
      await release();
    }
  }

  /** An entry that is claimed belongs to a like call that runs beside this one, which is another wish. */
  async #abandoned(prefix: string): Promise<Entry | undefined> {
    for (const name of await this.#store.keys(prefix)) {
      const release = /-[0-9a-f]{32}$/.test(name) ? await this.#store.claim(name) : undefined;
      if (!release) continue;
      // Its owner may have finished since the names were listed.
      if (await this.#store.get(name)) return { name, isRetry: true, release };
      await release();
    }
    return undefined;
  }

  async #fresh(prefix: string): Promise<Entry> {
    const name = prefix + hex.encode(randomBytes(ACTION_ID_SIZE));
    const release = await this.#store.claim(name);
    if (!release) throw new RainforestError('INTERNAL', 'The profile’s store refused a name that is new.');
    return { name, isRetry: false, release };
  }
}

/** The id of one of several writes that a wish needs. */
export function stepId(actionId: Uint8Array, step: number): Bytes {
  return derive(actionId, fields('rainforest-action-step-v1', String(step)), ACTION_ID_SIZE);
}
