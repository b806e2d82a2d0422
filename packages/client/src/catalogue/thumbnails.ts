// Keeps the packs of thumbnails. They come in one order for everybody, and a thumbnail that is wanted waits its turn.
import { fromBinary } from '@bufbuild/protobuf';
import { type Pack, packName } from '@rainforest/catalogue';
import { type PackedThumbnail, ThumbnailPackSchema } from '@rainforest/protocol/messages';
import { base64 } from '@scure/base';
import type { Server } from '../server.ts';
import type { KeptEntries } from './kept-entries.ts';
import type { Thumbnail } from './types.ts';

const PREFIX = 'pack-';

interface Wanted {
  /** Empty once its download has failed. */
  name: string;
  arrival: Promise<void>;
  contents?: Promise<PackedThumbnail[]>;
}

const unpack = (bytes: Uint8Array): PackedThumbnail[] => fromBinary(ThumbnailPackSchema, bytes).thumbnails;
const numberOf = (entry: string): number => parseInt(entry.slice(PREFIX.length));

export class Thumbnails {
  readonly #server: Server;
  readonly #kept: KeptEntries;
  #wanted = new Map<number, Wanted>();
  /** By cover. */
  #packOf = new Map<string, number>();
  #lastTurn = Promise.resolve();

  constructor(server: Server, kept: KeptEntries) {
    this.#server = server;
    this.#kept = kept;
  }

  /** Fetches those that the device lacks, and deletes any others. Resolves when each has come or failed. */
  async keep(packs: Pack[]): Promise<void> {
    const held = this.#kept.names(PREFIX);
    this.#packOf = new Map(packs.flatMap(({ number, covers }) => covers.map((cover) => [cover, number])));
    this.#wanted = new Map(packs.map((pack) => [pack.number, this.#want(pack, held)]));
    for (const entry of await held) if (!this.#wanted.has(numberOf(entry))) await this.#kept.delete(entry);
    await Promise.all(Array.from(this.#wanted.values(), ({ arrival }) => arrival));
  }

  /** No more downloads start. */
  stop(): void {
    this.#wanted = new Map();
  }

  async of(cover: string): Promise<Thumbnail | null> {
    const number = this.#packOf.get(cover) ?? -1;
    const wanted = this.#wanted.get(number);
    if (!wanted) return null;
    await wanted.arrival;
    if (wanted !== this.#wanted.get(number)) return this.of(cover);
    const found = (await (wanted.contents ??= this.#read(number))).find((each) => each.cover === cover);
    return found?.image.length ? { bytes: found.image.slice(), mediaType: found.mediaType } : null;
  }

  #want(pack: Pack, held: Promise<string[]>): Wanted {
    const [name, known] = [packName(pack), this.#wanted.get(pack.number)];
    if (known?.name === name) return known;
    const arrival = held
      .then((entries) => {
        if (entries.includes(PREFIX + name)) return undefined;
        const turn = this.#lastTurn.then(() => this.#download(pack.number, wanted));
        this.#lastTurn = turn.catch(() => undefined);
        return turn;
      })
      .catch(() => {
        wanted.name = '';
      });
    const wanted: Wanted = { name, arrival };
    return wanted;
  }

  async #download(number: number, wanted: Wanted): Promise<void> {
    if (wanted !== this.#wanted.get(number)) return;
    const bytes = await this.#server.request(`/covers/packs/${number}`, { cache: 'no-store' });
    const thumbnails = unpack(bytes);
    wanted.contents = Promise.resolve(thumbnails);
    if (wanted !== this.#wanted.get(number)) return;
    // Named by what came, since the server's catalogue may be a change ahead.
    const entry = PREFIX + packName({ number, covers: thumbnails.map(({ cover }) => cover) });
    await this.#kept.put(entry, base64.encode(bytes));
    for (const other of await this.#kept.names(`${PREFIX}${number}-`))
      if (other !== entry) await this.#kept.delete(other);
  }

  /** With no connection, an earlier form of the pack still has most of its covers. */
  async #read(number: number): Promise<PackedThumbnail[]> {
    const [entry = ''] = await this.#kept.names(`${PREFIX}${number}-`);
    try {
      return unpack(base64.decode((await this.#kept.get<string>(entry)) ?? ''));
    } catch {
      return [];
    }
  }
}
