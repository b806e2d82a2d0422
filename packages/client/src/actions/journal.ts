import { hex } from '@scure/base';
import { fields, randomBytes } from '../bytes.ts';
import { derive } from '../symmetric.ts';
import type { ProfileStore } from '../types.ts';
import { ACTION_ID_SIZE } from './enclave.ts';

/** Past this, asking for the same thing again is a new wish and no retry. */
const RETRY_WINDOW_MS = 24 * 60 * 60 * 1000;
const ENTRY = /^1 (\d+) ([0-9a-f]{32})$/;

/**
 * Keeps the action id of each thing that a person means to do, from before it is sent until it is
 * confirmed. If she asks again after a failure or a crash, the ledger sees the same id.
 */
export class Journal {
  readonly #store: ProfileStore;
  readonly #namingKey: Uint8Array;
  readonly #running = new Set<string>();

  constructor(store: ProfileStore, namingKey: Uint8Array) {
    this.#store = store;
    this.#namingKey = namingKey;
  }

  /** `isRetry` says that an earlier attempt with this id may have been committed. */
  async run<T>(intent: string, act: (actionId: Uint8Array, isRetry: boolean) => Promise<T>): Promise<T> {
    const name = this.#freeName(intent);
    this.#running.add(name);
    try {
      const earlier = await this.#earlierId(name);
      const actionId = earlier ?? randomBytes(ACTION_ID_SIZE);
      if (!earlier) await this.#store.put(name, `1 ${Date.now()} ${hex.encode(actionId)}`);
      const result = await act(actionId, earlier !== undefined);
      await this.#store.delete(name);
      return result;
    } finally {
      this.#running.delete(name);
    }
  }

  /** Two like calls that run side by side are two wishes. The name hides the intent from the device's disk. */
  #freeName(intent: string): string {
    for (let copy = 0; ; copy++) {
      const label = fields('rainforest-journal-v1', intent, String(copy));
      const name = `action-${hex.encode(derive(this.#namingKey, label, 16))}`;
      if (!this.#running.has(name)) return name;
    }
  }

  async #earlierId(name: string): Promise<Uint8Array | undefined> {
    const [, startedAt, id] = ENTRY.exec((await this.#store.get(name)) ?? '') ?? [];
    return id && Date.now() - Number(startedAt) < RETRY_WINDOW_MS ? hex.decode(id) : undefined;
  }
}
