// Reads one history back.
import { readdir, readFile } from 'node:fs/promises';
import { join } from 'node:path';
import { text } from 'node:stream/consumers';
import { isDeepStrictEqual } from 'node:util';
import { hasCode, RainforestError } from '@rainforest/protocol/errors';
import { BLOBS } from '@rainforest/store';
import { type NetworkFile, parseNetworkFile } from '../../network-file.ts';
import { parseVersioned } from '../../versioned.ts';
import { type Item, nextText, readArchive } from '../archive.ts';
import { heightOf } from '../block-files.ts';
import { damaged, decrypt, type Secret } from '../encryption.ts';
import { BLOCKS, type Damage, STORE } from '../format.ts';
import type { Source } from '../source.ts';
import {
  HEADER,
  Header,
  HISTORY_FORMAT,
  isFile,
  isPoint,
  KEY_FILES,
  type NamedPoint,
  type Point,
} from './format.ts';
import { unpackNameKeys } from './name-keys.ts';

type Take = (item: Item) => Promise<void>;

const unreadable = (path: string): string => `${path} is missing or damaged.`;

export class HistoryReader {
  readonly path: string;
  /** The newest point that can be read. */
  readonly last: NamedPoint;
  readonly #files: string[];
  readonly #key: { privateKey: string };

  private constructor(path: string, files: string[], key: { privateKey: string }, last: NamedPoint) {
    [this.path, this.#files, this.#key, this.last] = [path, files, key, last];
  }

  /** Undefined if it has no point yet. */
  static async open(path: string, secret: Secret): Promise<HistoryReader | undefined> {
    const names = (await readdir(path)).sort();
    const [files, points] = [names.filter(isFile), names.filter(isPoint).reverse()];
    if (points.length === 0) return undefined;
    const key = await keyOf(path, names, secret);
    const failures = [];
    for (const name of points) {
      try {
        return new HistoryReader(path, files, key, await readPoint(path, name, key));
      } catch (error) {
        // A damaged file can look like one to another key, or like no backup at all.
        failures.push(error);
      }
    }
    throw failures[0];
  }

  /** The library as it was at that time, or at the last point. */
  async source(at?: Date): Promise<Source> {
    const points = this.#files.filter(isPoint);
    const point = at ? await this.#lastBefore(at, points) : await this.#required(points.at(-1) ?? '');
    const chain = await this.#chainOf(point);
    const network = parseNetworkFile(point.network, this.path);

    // The blocks between two points, and their books, are in the later one.
    const after = points[points.indexOf(point.name) + 1];
    const next = at && at > new Date(point.madeAt) && after ? await this.#optional(after) : undefined;
    const goesOn = at && next && hasSameKeys(network, parseNetworkFile(next.network, this.path));
    const later = goesOn ? [...next.files.filter((name) => name > point.name), next.name] : [];
    return {
      path: this.path,
      network,
      madeAt: goesOn ? at.toISOString() : point.madeAt,
      end: { height: point.height, until: goesOn ? at.getTime() : -Infinity },
      unpack: (take) => this.#unpack(chain, later, goesOn ? next.height : point.height, take),
    };
  }

  /** Newest first, so that each entry is taken from its latest copy that can be read. */
  async #unpack(chain: NamedPoint[], later: string[], height: number, take: Take): Promise<Damage[]> {
    const [done, runs, read] = [new Set<string>(), [] as string[], new Set<string>()];
    const broken: string[] = [];
    const unpackFile = async (file: string, isWanted: (name: string) => boolean): Promise<void> => {
      read.add(file);
      const isWhole = await this.#eachItem(file, async (item) => {
        if (done.has(item.name) || !isWanted(item.name)) return;
        await take(item);
        done.add(item.name);
        if (item.name.startsWith(BLOCKS)) runs.push(item.name.slice(BLOCKS.length));
      });
      if (!isWhole) broken.push(file);
    };
    const isRun = (name: string): boolean => name.startsWith(BLOCKS);
    for (const file of later) await unpackFile(file, (name) => isRun(name) || name.startsWith(STORE + BLOBS));
    for (const { name, files, gone } of chain) {
      for (const entry of gone) if (!isRun(entry)) done.add(entry);
      for (const file of [name, ...files.toReversed()]) await unpackFile(file, () => true);
    }
    const brokenKeys = await unpackNameKeys(this.path, this.#key, take);
    const damage = [...broken.map((file) => join(this.path, file)), ...brokenKeys].map((path): Damage => ({
      part: 'backup',
      message: unreadable(path),
    }));
    const [oldest = ''] = broken.toSorted();

    // A base has joined runs of blocks that earlier files may still hold.
    for (const file of this.#files.toReversed()) {
      if (heightOf(runs) >= height) return damage;
      if (!read.has(file)) await unpackFile(file, isRun);
    }
    if (heightOf(runs) >= height) return damage;
    throw await this.#refusal(oldest);
  }

  /** Returns whether the file was whole. */
  async #eachItem(file: string, take: Take): Promise<boolean> {
    const opened = await openFile(this.path, file, this.#key).catch(() => undefined);
    try {
      for await (const item of opened?.items ?? []) await take(item);
      return opened !== undefined;
    } catch (error) {
      if (!hasCode(error, 'DAMAGED')) throw error;
      return false;
    }
  }

  async #lastBefore(at: Date, points: string[]): Promise<NamedPoint> {
    let earliest = this.last;
    for (const name of points.toReversed()) {
      earliest = (await this.#optional(name)) ?? earliest;
      if (new Date(earliest.madeAt) <= at) return earliest;
    }
    throw new RainforestError(
      'NOT_FOUND',
      `The backup in ${this.path} goes back only to ${earliest.madeAt}, and you asked for ${at.toISOString()}.`,
    );
  }

  /** From the point back to its base. */
  async #chainOf(point: NamedPoint): Promise<NamedPoint[]> {
    const chain = [point];
    for (let { parent } = point; parent; parent = chain.at(-1)?.parent) {
      if (parent >= (chain.at(-1)?.name ?? '')) throw damaged(this.path);
      chain.push(await this.#required(parent));
    }
    return chain;
  }

  #optional(name: string): Promise<NamedPoint | undefined> {
    return readPoint(this.path, name, this.#key).catch(() => undefined);
  }

  async #required(name: string): Promise<NamedPoint> {
    const point = await this.#optional(name);
    if (point) return point;
    throw await this.#refusal(name);
  }

  /** It never falls back to an earlier time unasked. */
  async #refusal(file: string): Promise<RainforestError> {
    const before = this.#files.findLast((name) => isPoint(name) && name < file);
    const earlier = before && (await this.#optional(before));
    const way = earlier ? ` What came before it restores with --at ${earlier.madeAt}.` : '';
    return new RainforestError('DAMAGED', unreadable(join(this.path, file)) + way);
  }
}

const hasSameKeys = (one: NetworkFile, other: NetworkFile): boolean =>
  isDeepStrictEqual([one.migration, one.organisations], [other.migration, other.organisations]);

async function keyOf(path: string, names: string[], secret: Secret): Promise<{ privateKey: string }> {
  const copies = new Map<string, string>();
  for (const name of KEY_FILES.filter((file) => names.includes(file)))
    copies.set(await readFile(join(path, name), 'base64').catch(() => ''), join(path, name));
  if (copies.size === 0 && 'privateKey' in secret) return secret;
  let failure: unknown = new RainforestError(
    'BAD_INPUT',
    `${path} is encrypted to a public key, and has no passphrase. Name the private key with --key.`,
  );
  for (const file of copies.values()) {
    try {
      return { privateKey: await text(await decrypt(file, secret)) };
    } catch (error) {
      failure = error;
    }
  }
  throw failure;
}

async function openFile(
  folder: string,
  name: string,
  key: Secret,
): Promise<{ point?: Point; items: AsyncGenerator<Item, void> }> {
  const path = join(folder, name);
  const items = readArchive(path, await decrypt(path, key));
  try {
    const kind = { path, kind: 'part of a Rainforest backup', code: 'DAMAGED' } as const;
    const header = parseVersioned(Header, HISTORY_FORMAT, await nextText(items, HEADER), kind);
    if (header.name !== name) throw damaged(path);
    return { point: header.point, items };
  } catch (error) {
    await items.return();
    throw error;
  }
}

async function readPoint(folder: string, name: string, key: Secret): Promise<NamedPoint> {
  const { point, items } = await openFile(folder, name, key);
  await items.return();
  if (!point) throw damaged(join(folder, name));
  return { ...point, name };
}
