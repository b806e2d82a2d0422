/** A profile store that lives as long as the test. */
export function memoryStore() {
  const entries = new Map();
  return {
    entries,
    get: async (key) => entries.get(key),
    put: async (key, value) => void entries.set(key, value),
    delete: async (key) => void entries.delete(key),
  };
}
