// The keys of members' names. docs/specifications/names.md specifies them.
import { createHash } from 'node:crypto';
import { RainforestError } from '@rainforest/protocol/errors';
import { NAME_KEYS } from './keys.ts';
import type { Entry, Store } from './store.ts';

const VERSION = 1;
const KEY_SIZE = 32;
const MARKS = ['erased', 'unused'] as const;

/** What takes a key's place, so that a backup can tell one that must go from one that the store has lost. */
export type NameKeyMark = (typeof MARKS)[number];

const idOf = (key: Uint8Array): string => createHash('sha256').update(key).digest('hex');
const encode = (body: Uint8Array): Buffer => Buffer.concat([Buffer.of(VERSION), body]);

export const putNameKey = (store: Store, key: Uint8Array): Promise<void> =>
  store.put(NAME_KEYS + idOf(key), [encode(key)]);

export const markNameKey = (store: Store, id: string, mark: NameKeyMark): Promise<void> =>
  store.put(NAME_KEYS + id, [encode(Buffer.from(mark))]);

/** False for a mark, which a listing shows by its size. */
export const mayBeNameKey = ({ size }: Entry): boolean => size === 1 + KEY_SIZE;

export function decodeNameKey(id: string, contents: Buffer): Buffer | NameKeyMark {
  const body = contents.subarray(1);
  const decoded = idOf(body) === id ? body : MARKS.find((mark) => body.toString() === mark);
  if (contents[0] === VERSION && decoded) return decoded;
  throw new RainforestError('DAMAGED', 'It is not the name key that it should be.');
}

/** A damaged one is as good as absent. */
export async function readNameKey(store: Store, id: string): Promise<Buffer | NameKeyMark | undefined> {
  const stored = await store.get(NAME_KEYS + id);
  try {
    return stored && decodeNameKey(id, stored.contents);
  } catch {
    return undefined;
  }
}
