import type { ProfileStore } from '../types.ts';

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
