import type { ProfileStore } from '../profile-store.ts';

const PREFIX = 'catalogue-';

/** The catalogue's entries in a profile. All can be fetched again, so one that is damaged, or does not fit, is done without. */
export class KeptEntries {
  readonly #store: ProfileStore;
  readonly #header: string;

  /** An entry that was stored under another `format` counts as missing. */
  constructor(store: ProfileStore, format: string) {
    this.#store = store;
    this.#header = `${format}\n`;
  }

  async get<Value>(name: string): Promise<Value | undefined> {
    try {
      const text = await this.#store.get(PREFIX + name);
      return text?.startsWith(this.#header)
        ? (JSON.parse(text.slice(this.#header.length)) as Value)
        : undefined;
    } catch {
      return undefined;
    }
  }

  put(name: string, value: unknown): Promise<void> {
    return this.#store.put(PREFIX + name, this.#header + JSON.stringify(value)).catch(() => undefined);
  }

  delete(name: string): Promise<void> {
    return this.#store.delete(PREFIX + name).catch(() => undefined);
  }

  async names(prefix: string): Promise<string[]> {
    return (await this.#store.keys(PREFIX + prefix)).map((key) => key.slice(PREFIX.length));
  }
}

export async function dropCatalogue(store: ProfileStore): Promise<void> {
  for (const key of await store.keys(PREFIX)) await store.delete(key);
}
