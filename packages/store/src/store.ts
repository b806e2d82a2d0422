import type { Readable } from 'node:stream';

export interface Entry {
  key: string;
  size: number;
  writtenAt: Date;
}

export interface Value {
  contents: Buffer;
  writtenAt: Date;
  /** For `swap`. */
  version: string;
}

export type Contents = AsyncIterable<Uint8Array> | Iterable<Uint8Array>;

/** Files by key, in a folder or a bucket. A key is letters, digits and hyphens, with slashes between its parts. */
export interface Store {
  /** An absolute path, or `s3://BUCKET/PREFIX`. */
  readonly location: string;
  /** The location, if that is on this machine. */
  readonly folder?: string;
  /** Fails, naming the cause, unless the place lets a library do all that is below. It leaves nothing behind. */
  probe(): Promise<void>;
  /** Whether anything lies at or under that name, be it a key or not. */
  holds(name: string): Promise<boolean>;
  stat(key: string): Promise<Entry | undefined>;
  /** All of it, or the bytes from `start` to `end`, both included. Undefined if there is no such key. */
  read(key: string, range?: { start: number; end: number }): Promise<Readable | undefined>;
  /** For what is small. */
  get(key: string): Promise<Value | undefined>;
  /** Stores all of it or nothing, and resolves once it would survive a crash. */
  put(key: string, contents: Contents): Promise<void>;
  /** As `put`, if the key still has that version, or is still absent. Otherwise false. */
  swap(key: string, version: string | undefined, contents: Buffer): Promise<boolean>;
  delete(key: string): Promise<void>;
  /** Everything under a prefix that is empty or ends in a slash, but for what `isListed` leaves out. */
  list(prefix: string): AsyncIterable<Entry>;
}
