import { memoryStore as storeOver } from '../../src/profile-store.ts';

/** A profile store whose entries a test can look at. */
export function memoryStore() {
  const entries = new Map();
  return { ...storeOver(entries), entries };
}
