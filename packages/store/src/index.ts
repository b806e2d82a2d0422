export * from './backup-state.ts';
export { adoptSurvivor, copyStore, earlierKeyrings } from './copy.ts';
export * from './keys.ts';
export * from './name-keys.ts';
export { openStore } from './open.ts';
export { claimStore, isStoreOf, markMoved, requireStoreOf, reserveStore } from './ownership.ts';
export type { Contents, Entry, Store, Value } from './store.ts';
