/** Where one person's profile rests on a device. All that is put in it is encrypted or public. */
export interface ProfileStore {
  get(key: string): Promise<string | undefined>;
  /** Resolves once the value would survive a crash. */
  put(key: string, value: string): Promise<void>;
  delete(key: string): Promise<void>;
  keys(prefix: string): Promise<string[]>;
  /**
   * Takes a name for this process or tab alone, until it calls the result or ends.
   * Resolves at once with undefined if the name is taken.
   */
  claim(name: string): Promise<(() => Promise<void>) | undefined>;
}

/** A profile that lasts only as long as `entries`. */
export function memoryStore(entries = new Map<string, string>()): ProfileStore {
  const claimed = new Set<string>();
  return {
    get: (key) => Promise.resolve(entries.get(key)),
    put: (key, value) => Promise.resolve(void entries.set(key, value)),
    delete: (key) => Promise.resolve(void entries.delete(key)),
    keys: (prefix) => Promise.resolve([...entries.keys()].filter((key) => key.startsWith(prefix))),
    claim(name) {
      if (claimed.has(name)) return Promise.resolve(undefined);
      claimed.add(name);
      return Promise.resolve(() => Promise.resolve(void claimed.delete(name)));
    },
  };
}
