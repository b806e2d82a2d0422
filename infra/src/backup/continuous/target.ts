// Finds this data folder's history in the folder that --backup-to names, or begins one there.
import { randomUUID } from 'node:crypto';
import { mkdir, readdir, realpath, rm, stat, writeFile } from 'node:fs/promises';
import { dirname, join } from 'node:path';
import { Readable } from 'node:stream';
import { buffer, text } from 'node:stream/consumers';
import { hasCode, RainforestError } from '@rainforest/protocol/errors';
import { ifMissing } from '@rainforest/protocol/if-missing';
import { keygen, publicKeyOf } from '@rainforest/toolkit';
import { flush, makePrivateFolder, readIfPresent, writeDurably } from '../../files.ts';
import type { Folder } from '../../layout.ts';
import { sha256Hex } from '../../services.ts';
import { parseRecord } from '../../versioned.ts';
import { decryptAge, encrypt, type Protection } from '../encryption.ts';
import { historiesAmong, HISTORY_FORMAT, type HistoryName, libraryPrefix } from './format.ts';
import { Claim, CLAIM_FILE, History, newBaton } from './history.ts';
import { Holdings } from './holdings.ts';

/** Within the data folder. It has a folder for each history, since disks may take turns. */
const ACCOUNTS = 'backed-up';

export class Target {
  readonly path: string;
  readonly #accounts: string;
  readonly #library: string;
  readonly #protection: Protection;
  /** These two are kept, so that a disk that refuses every attempt does not cost scrypt each time. */
  #freshKey?: Promise<{ key: Claim['key']; publicKey: string }>;
  readonly #publicKeys = new Map<string, string | undefined>();

  constructor(path: string, folder: Folder, libraryId: string, protection: Protection) {
    this.path = path;
    this.#accounts = folder.path(ACCOUNTS);
    this.#library = libraryPrefix(libraryId);
    this.#protection = protection;
  }

  /** All of this library's, whoever writes them. */
  async histories(): Promise<HistoryName[]> {
    const names = (await readdir(this.path).catch(ifMissing)) ?? [];
    return historiesAmong(names).filter(({ library }) => library === this.#library);
  }

  async open(): Promise<History> {
    const claims = await this.#claims();
    for (const [account, claim] of claims) {
      const present = (await readdir(join(this.path, claim.name)).catch(ifMissing)) ?? [];
      if (!claim.batons.some((baton) => present.includes(baton))) continue;
      if (!this.#publicKeys.has(account)) this.#publicKeys.set(account, await this.#publicKeyOf(claim));
      const publicKey = this.#publicKeys.get(account);
      if (!publicKey) continue;
      const here = { ...claim, target: this.path, mount: await mountOf(this.path) };
      return new History(account, here, await Holdings.load(account), publicKey);
    }
    await this.#requireDisk([...claims.values()].find(({ target }) => target === this.path));
    return this.#begin();
  }

  /** Leaves it as it is, for good. */
  async abandon({ account }: Pick<History, 'account'>): Promise<void> {
    await rm(account, { recursive: true, force: true });
  }

  /** Newest first. Those that came with a copy of the data folder are the original's. */
  async #claims(): Promise<Map<string, Claim>> {
    const claims: [string, Claim][] = [];
    for (const name of (await readdir(this.#accounts).catch(ifMissing)) ?? []) {
      const account = join(this.#accounts, name);
      const claim = parseRecord(Claim, await readIfPresent(join(account, CLAIM_FILE)));
      if (claim?.inode === (await inodeOf(account))) claims.push([account, claim]);
      else await this.abandon({ account });
    }
    return new Map(claims.sort(([, one], [, other]) => other.beganAt.localeCompare(one.beganAt)));
  }

  /** A backup onto the bare mount point would pass for one on the disk. */
  async #requireDisk(earlier: Claim | undefined): Promise<void> {
    if (!earlier) return makePrivateFolder(this.path);
    const mount = await mountOf(this.path).catch(ifMissing);
    if (mount?.startsWith(earlier.mount)) return;
    throw new RainforestError(
      'NOT_FOUND',
      mount === undefined
        ? `${this.path} has gone. Mount its disk, or make the folder again to begin a new backup.`
        : `The disk that was at ${earlier.mount} is not mounted. Mount it, or name another folder with --backup-to.`,
    );
  }

  /** Undefined if the history is under another passphrase or key. */
  async #publicKeyOf({ key }: Claim): Promise<string | undefined> {
    const protection = this.#protection;
    if ('publicKey' in protection) {
      const isSame =
        'recipient' in key && key.recipient === sha256Hex(await publicKeyOf(protection.publicKey));
      return isSame ? protection.publicKey : undefined;
    }
    if (!('locked' in key)) return undefined;
    try {
      const locked = Readable.from([Buffer.from(key.locked, 'base64')]);
      return await publicKeyOf(await text(await decryptAge(CLAIM_FILE, protection.passphrase, () => locked)));
    } catch (error) {
      if (hasCode(error, 'WRONG_PASSPHRASE') || hasCode(error, 'DAMAGED')) return undefined;
      throw error;
    }
  }

  async #begin(): Promise<History> {
    const { key, publicKey } = await (this.#freshKey ??= makeKey(this.#protection));
    const [beganAt, baton] = [new Date().toISOString(), newBaton()];
    const name = `${this.#library}-${((await this.histories()).at(-1)?.number ?? 0) + 1}`;
    const [path, account] = [join(this.path, name), join(this.#accounts, randomUUID())];
    // It fails if another has just taken the name.
    await mkdir(path, { mode: 0o700 });
    try {
      await writeFile(join(path, baton), '', { mode: 0o600 });
      await Promise.all([flush(path), flush(this.path)]);
      // One level at a time, so that a data folder that was deleted is not made again.
      if (!(await stat(this.#accounts).catch(ifMissing))) await mkdir(this.#accounts, { mode: 0o700 });
      await mkdir(account, { mode: 0o700 });
      const claim: Claim = {
        format: HISTORY_FORMAT,
        name,
        target: this.path,
        mount: await mountOf(this.path),
        inode: await inodeOf(account),
        beganAt,
        key,
        batons: [baton],
      };
      await writeDurably(join(account, CLAIM_FILE), JSON.stringify(claim));
      this.#freshKey = undefined;
      this.#publicKeys.set(account, publicKey);
      return new History(account, claim, await Holdings.load(account), publicKey);
    } catch (error) {
      await rm(path, { recursive: true, force: true });
      throw error;
    }
  }
}

/** A passphrase locks one private key, so that neither a backup nor a restore pays scrypt for each file. */
async function makeKey(protection: Protection): Promise<{ key: Claim['key']; publicKey: string }> {
  if ('publicKey' in protection)
    return { key: { recipient: sha256Hex(await publicKeyOf(protection.publicKey)) }, ...protection };
  const { privateKey, publicKey } = await keygen('ML-KEM-1024');
  const locked = await buffer(await encrypt(Readable.from([Buffer.from(privateKey)]), protection));
  return { key: { locked: locked.toString('base64') }, publicKey };
}

const inodeOf = async (path: string): Promise<string> => String((await stat(path, { bigint: true })).ino);

async function mountOf(folder: string): Promise<string> {
  let path = await realpath(folder);
  const { dev } = await stat(path);
  while (path !== dirname(path) && (await stat(dirname(path))).dev === dev) path = dirname(path);
  return path;
}
