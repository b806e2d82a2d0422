export { copyStore } from './copy.ts';
export * from './keys.ts';
export { claimStore, openStore } from './open.ts';
export type { Contents, Entry, Store, Value } from './store.ts';
export { Turns } from './turns.ts';
