// A history keeps each name key in a file of its own, apart from its points. So the server can erase one from every
// time and every history by deleting a file, even if it cannot open the backup.
import { mkdir, readdir, readFile, rm } from 'node:fs/promises';
import { join } from 'node:path';
import { Readable } from 'node:stream';
import { buffer } from 'node:stream/consumers';
import { ifMissing } from '@rainforest/protocol/if-missing';
import {
  decodeNameKey,
  LAST_ERASURE,
  lastPartOf,
  mayBeNameKey,
  NAME_KEYS,
  readNameKey,
  type Store,
} from '@rainforest/store';
import { flush, writeDurably } from '../../files.ts';
import { sha256Hex } from '../../services.ts';
import { type Item, whole } from '../archive.ts';
import { decrypt, encrypt, type Secret } from '../encryption.ts';
import { type Damage, STORE } from '../format.ts';
import { readRecord, unfit } from '../store-items.ts';
import type { Draft } from './draft.ts';
import type { History } from './history.ts';

/** The key's id, and the start of the file's own hash. */
const FILE = /^[0-9a-f]{64}-[0-9a-f]{16}$/;

const fileName = (id: string, contents: Buffer): string => `${id}-${sha256Hex(contents).slice(0, 16)}`;
const idOf = (file: string): string => file.slice(0, 64);

/** From each file's name to its path. Those that a kill left unfinished are among them. */
async function filesOf(history: string): Promise<Map<string, string>> {
  const folder = join(history, NAME_KEYS);
  const names = (await readdir(folder).catch(ifMissing)) ?? [];
  return new Map(names.map((name) => [name, join(folder, name)]));
}

export class NameKeyCopier {
  /** What the latest look found. */
  damage: Damage[] = [];
  readonly #store: Store;
  readonly #history: History;
  #seen?: string;

  constructor(store: Store, history: History) {
    this.#store = store;
    this.#history = history;
  }

  /** Comes after the blocks up to `height`, since a key is stored before its block. There are many, so it looks only for a reason. */
  async follow(draft: Draft, height: number, isThorough: boolean): Promise<void> {
    const seen = `${height} ${(await this.#store.get(LAST_ERASURE))?.contents.toString()}`;
    if (seen === this.#seen && !isThorough && this.damage.length === 0) return;
    this.damage = [];
    const { keys, marked } = await this.#list();
    for (const history of marked.size > 0 ? await this.#history.ofItsLibrary() : []) {
      await this.#erase(history, marked).catch((error: unknown) => {
        const message = `Closed accounts' names cannot be erased from ${history} (${(error as Error).message}).`;
        this.damage.push({ part: 'backup', message });
      });
    }

    for (const [name, path] of await filesOf(this.#history.path)) {
      const isWhole = FILE.test(name) && (!draft.isBase || (await isAsWritten(name, path)));
      if (isWhole) keys.delete(idOf(name));
      else if (keys.has(idOf(name))) await rm(path, { force: true });
    }
    for (const id of keys) {
      draft.signal?.throwIfAborted();
      await this.#copy(id);
    }
    this.#seen = seen;
  }

  /** What cannot be read does not hold up the ledger's copy. */
  async #list(): Promise<{ keys: Set<string>; marked: Set<string> }> {
    const [keys, marked] = [new Set<string>(), new Set<string>()];
    try {
      for await (const entry of this.#store.list(NAME_KEYS))
        (mayBeNameKey(entry) ? keys : marked).add(lastPartOf(entry.key));
    } catch (error) {
      this.damage.push(unfit('record', this.#store, NAME_KEYS, error));
    }
    return { keys, marked };
  }

  /** A key that this ledger never used may be in use on the ledger of an earlier history. */
  async #erase(history: string, marked: Set<string>): Promise<void> {
    for (const [name, path] of await filesOf(history)) {
      const mark = marked.has(idOf(name)) && (await readNameKey(this.#store, idOf(name)));
      if (mark !== 'erased' && !(mark === 'unused' && history === this.#history.path)) continue;
      await rm(path, { force: true });
      await flush(join(history, NAME_KEYS));
    }
  }

  async #copy(id: string): Promise<void> {
    const record = await readRecord(this.#store, NAME_KEYS + id).catch(
      (error: unknown) => void this.damage.push(unfit('record', this.#store, NAME_KEYS + id, error)),
    );
    if (!record) return;
    const { path, publicKey } = this.#history;
    const encrypted = await buffer(await encrypt(Readable.from([record.contents]), { publicKey }));
    // One level only, so that a disk that has gone is not replaced by a folder.
    await mkdir(join(path, NAME_KEYS), { mode: 0o700 }).catch(ifExists);
    await writeDurably(join(path, NAME_KEYS, fileName(id, encrypted)), encrypted);
  }
}

function ifExists(error: unknown): void {
  if ((error as NodeJS.ErrnoException).code !== 'EEXIST') throw error;
}

const isAsWritten = (name: string, path: string): Promise<boolean> =>
  readFile(path).then(
    (contents) => fileName(idOf(name), contents) === name,
    () => false,
  );

/** Hands over every key that the history has now, whatever time is restored. Returns the paths of the damaged files. */
export async function unpackNameKeys(
  history: string,
  secret: Secret,
  take: (item: Item) => Promise<void>,
): Promise<string[]> {
  const broken: string[] = [];
  for (const [name, path] of await filesOf(history)) {
    if (!FILE.test(name)) continue;
    let contents: Buffer;
    try {
      contents = await buffer(await decrypt(path, secret));
      decodeNameKey(idOf(name), contents);
    } catch (error) {
      // A running library may erase one meanwhile.
      if ((error as NodeJS.ErrnoException).code !== 'ENOENT') broken.push(path);
      continue;
    }
    await take(whole(STORE + NAME_KEYS + idOf(name), contents));
  }
  return broken;
}
