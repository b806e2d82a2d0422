// The folder of one history, to which only one data folder ever writes.
import { createHash, randomBytes, randomInt } from 'node:crypto';
import { createReadStream } from 'node:fs';
import { readdir, readFile, rename, rm } from 'node:fs/promises';
import { join } from 'node:path';
import { RainforestError } from '@rainforest/protocol/errors';
import { ifMissing } from '@rainforest/protocol/if-missing';
import { z } from 'zod';
import { flush, UNFINISHED, writeDurably } from '../../files.ts';
import { type Item, whole, writeArchive } from '../archive.ts';
import {
  HEADER,
  historiesAmong,
  HISTORY_FORMAT,
  isFile,
  isPoint,
  KEY_FILES,
  numberOfFile,
  type Point,
} from './format.ts';
import type { Held, Holdings } from './holdings.ts';

export const CLAIM_FILE = 'claim.json';

/** What a data folder knows of a history that it writes. */
export const Claim = z.object({
  format: z.literal(HISTORY_FORMAT),
  /** The history's folder, within `target`. */
  name: z.string(),
  target: z.string(),
  /** Where the target's disk was mounted. */
  mount: z.string(),
  /** Of the folder that holds this claim. A copy has another. */
  inode: z.string(),
  beganAt: z.iso.datetime(),
  /** The SHA-256 of the public key, or the private key under the passphrase, in base64. */
  key: z.union([z.object({ recipient: z.string() }), z.object({ locked: z.base64() })]),
  /** The history has an empty file with one of these names, which changes before each write. */
  batons: z.array(z.string()),
});
export type Claim = z.infer<typeof Claim>;

export type HeldItem = Item & Held;

export const newBaton = (): string => `writer-${randomBytes(16).toString('hex')}`;

export class History {
  readonly path: string;
  readonly holdings: Holdings;
  readonly claim: Claim;
  /** The folder of the claim and the holdings. */
  readonly account: string;
  readonly publicKey: string;
  #lastNumber = 0;

  constructor(account: string, claim: Claim, holdings: Holdings, publicKey: string) {
    this.path = join(claim.target, claim.name);
    this.account = account;
    this.claim = claim;
    this.holdings = holdings;
    this.publicKey = publicKey;
  }

  /** False if it has gone, or another has taken it over. Otherwise it returns the files that it has lost. */
  async survey(): Promise<string[] | false> {
    const present = new Set(await readdir(this.path).catch(ifMissing));
    if (!this.claim.batons.some((baton) => present.has(baton))) return false;
    for (const name of present) {
      if (isFile(name)) this.#lastNumber = Math.max(this.#lastNumber, numberOfFile(name));
      else if (isDraft(name)) await rm(join(this.path, name));
    }
    await this.#keepKey();
    const known = [...this.holdings.files.keys()];
    this.#lastNumber = Math.max(this.#lastNumber, numberOfFile(known.at(-1) ?? '0'));
    const lost = known.filter((name) => !present.has(name));
    await this.holdings.forget(lost);
    return lost;
  }

  /** The folders of all the library's histories beside it, and its own. */
  async ofItsLibrary(): Promise<string[]> {
    const { name, target } = this.claim;
    const histories = historiesAmong(await readdir(target));
    return histories.filter(({ library }) => name.startsWith(library)).map((one) => join(target, one.name));
  }

  /** Reads one file back, and returns its name if it is no longer as it was written. */
  async scrub(signal?: AbortSignal): Promise<string | undefined> {
    // The packs are few, but hold most of the bytes.
    const takesPoint = randomInt(2) === 0;
    const files = [...this.holdings.files].filter(([name]) => isPoint(name) === takesPoint);
    const [name, written] = files[randomInt(files.length || 1)] ?? [];
    if (!name) return undefined;
    const digest = createHash('sha256');
    try {
      for await (const chunk of createReadStream(join(this.path, name), { signal }))
        digest.update(chunk as Buffer);
    } catch (error) {
      if ((error as NodeJS.ErrnoException).code !== 'EIO') throw error;
    }
    if (digest.digest('hex') === written?.sha256) return undefined;
    await this.holdings.forget([name]);
    return name;
  }

  async write(items: HeldItem[], { point, signal }: { point?: Point; signal?: AbortSignal }): Promise<void> {
    await this.#passBaton();
    const number = String(++this.#lastNumber).padStart(10, '0');
    const name = `${number}-${randomBytes(4).toString('hex')}.${point ? 'point' : 'pack'}`;
    const header = whole(HEADER, Buffer.from(JSON.stringify({ format: HISTORY_FORMAT, name, point })));
    const sha256 = await writeArchive(
      join(this.path, name),
      [header, ...items],
      { publicKey: this.publicKey },
      signal,
    );
    const held = items.map(({ name, size, digest, stamp, blobs }): [string, Held] => [
      name,
      { size, digest, stamp, blobs },
    ]);
    await this.holdings.add(name, { format: HISTORY_FORMAT, sha256, items: Object.fromEntries(held), point });
  }

  /** For just after a point, when every file that counts belongs to one. */
  async prune(): Promise<void> {
    const needed = this.holdings.neededFiles();
    const spare = (await readdir(this.path)).filter((name) => isFile(name) && !needed.has(name)).sort();
    // Newest first, so that a kill leaves no point without what it needs.
    for (const name of spare.reverse()) await rm(join(this.path, name), { force: true });
    await this.holdings.forget([...this.holdings.files.keys()].filter((name) => !needed.has(name)));
  }

  /**
   * A machine that was cloned, or put back to a snapshot, has the same claim. Only one of them can rename the baton,
   * on any kind of disk, and the other's claim is then out of date for good.
   */
  async #passBaton(): Promise<void> {
    const present = await readdir(this.path);
    const [held, next] = [this.claim.batons.find((baton) => present.includes(baton)), newBaton()];
    if (!held)
      throw new RainforestError('CONFLICT', `Another copy of the library has taken over ${this.path}.`);
    this.claim.batons = [held, next];
    await writeDurably(join(this.account, CLAIM_FILE), JSON.stringify(this.claim));
    await rename(join(this.path, held), join(this.path, next));
    await flush(this.path);
  }

  async #keepKey(): Promise<void> {
    if (!('locked' in this.claim.key)) return;
    const locked = Buffer.from(this.claim.key.locked, 'base64');
    for (const path of KEY_FILES.map((name) => join(this.path, name))) {
      if (!(await readFile(path).catch(() => undefined))?.equals(locked)) await writeDurably(path, locked);
    }
  }
}

const isDraft = (name: string): boolean =>
  name.endsWith(UNFINISHED) && isFile(name.slice(0, -UNFINISHED.length));
