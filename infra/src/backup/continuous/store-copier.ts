// Copies what is new in the store.
import { ARCHIVE_PROGRESS, BLOBS, type Entry, KEYRING, type Store } from '@rainforest/store';
import { sha256Hex } from '../../services.ts';
import { whole } from '../archive.ts';
import { type Damage, STORE } from '../format.ts';
import { AlteredBlob, ARCHIVE, BOXES, lostBlob, readBlob, readRecord, unfit } from '../store-items.ts';
import type { Draft } from './draft.ts';
import type { Holdings } from './holdings.ts';

/** A store that is being deleted must not empty the backup's last points. */
const ABSENCE_MS = 5 * 60_000;

const stampOf = ({ size, writtenAt }: Entry): string => `${size} ${writtenAt.getTime()}`;

export class StoreCopier {
  readonly #store: Store;
  /** What the latest look under each prefix found. */
  readonly #damage = new Map<string, Damage[]>();
  /** So that they are not hashed again and again: each with its stamp. */
  readonly #alteredBlobs = new Map<string, string>();
  /** A store's times are coarse, so a record that was just read may have changed again under the same stamp. */
  readonly #justRead: Set<string>;
  readonly #missingSince = new Map<string, number>();
  #archiveMark?: string;

  constructor(store: Store, holdings: Holdings) {
    this.#store = store;
    const latest = holdings.filesAfter(holdings.points.at(-2)?.name);
    const items = latest.flatMap((file) => Object.entries(holdings.files.get(file)?.items ?? {}));
    this.#justRead = new Set(items.filter(([, { stamp }]) => stamp).map(([name]) => name));
  }

  get damage(): Damage[] {
    return [...this.#damage.values()].flat();
  }

  /** Returns the names of all that the store has. */
  async copyBlobs(draft: Draft): Promise<Set<string>> {
    const [present, damage] = [new Set<string>(), [] as Damage[]];
    for await (const entry of this.#store.list(BLOBS)) {
      const { key } = entry;
      present.add(STORE + key);
      if (draft.holdings.items.has(STORE + key)) continue;
      const item = await this.#readBlob(entry).catch(
        (error: unknown) => void damage.push(unfit('blob', this.#store, key, error)),
      );
      if (item) await draft.add(item);
    }
    await draft.pack('blobs');
    for (const [name, { blobs = [] }] of draft.holdings.itemsUnder(STORE + ARCHIVE)) {
      const lost = blobs.filter((key) => !present.has(STORE + key) && !draft.holdings.items.has(STORE + key));
      if (!this.#missingSince.has(name)) damage.push(...lost.map((key) => lostBlob(key, name)));
    }
    this.#damage.set(BLOBS, damage);
    return present;
  }

  /**
   * Drops the blobs that the store has deleted, unless a book names them: then it has lost them. Those that came since
   * the last base stay for one more, so that every time between the two can be restored.
   */
  dropBlobs(draft: Draft, present: Set<string>): void {
    const { holdings } = draft;
    const named = new Set(holdings.itemsUnder(STORE + ARCHIVE).flatMap(([, { blobs = [] }]) => blobs));
    for (const [name, { file }] of holdings.itemsUnder(STORE + BLOBS)) {
      const isNew = file > (holdings.chain[0]?.name ?? '');
      if (!isNew && !present.has(name) && !named.has(name.slice(STORE.length))) draft.gone.add(name);
    }
  }

  /** The archive can be large, so it is listed only if it has moved on. Returns whether it was. */
  async copyRecords(draft: Draft, isThorough: boolean): Promise<boolean> {
    const marks = await Promise.all([ARCHIVE_PROGRESS, KEYRING].map((key) => this.#store.stat(key)));
    const mark = marks.map((entry) => entry && stampOf(entry)).join();
    const isOpen = [...this.#justRead, ...this.#missingSince.keys()].some((name) =>
      name.startsWith(STORE + ARCHIVE),
    );
    const listsArchive = isThorough || isOpen || mark !== this.#archiveMark || this.#hasDamage(ARCHIVE);
    if (listsArchive) await this.#copyUnder(ARCHIVE, draft);
    this.#archiveMark = mark;
    await this.#copyUnder(BOXES, draft);
    return listsArchive;
  }

  get hasBlobDamage(): boolean {
    return this.#hasDamage(BLOBS);
  }

  #hasDamage(prefix: string): boolean {
    return Boolean(this.#damage.get(prefix)?.length);
  }

  async #readBlob(entry: Entry): ReturnType<typeof readBlob> {
    if (this.#alteredBlobs.get(entry.key) === stampOf(entry)) throw new AlteredBlob();
    try {
      return await readBlob(this.#store, entry);
    } catch (error) {
      if (error instanceof AlteredBlob) this.#alteredBlobs.set(entry.key, stampOf(entry));
      throw error;
    }
  }

  /** What cannot be read keeps its earlier copy, and does not hold up the ledger's. */
  async #copyUnder(prefix: string, draft: Draft): Promise<void> {
    const [entries, damage] = [new Map<string, Entry>(), [] as Damage[]];
    this.#damage.set(prefix, damage);
    try {
      for await (const entry of this.#store.list(prefix))
        if (entry.key !== ARCHIVE_PROGRESS) entries.set(STORE + entry.key, entry);
    } catch (error) {
      damage.push(unfit('record', this.#store, prefix, error));
      return;
    }
    for (const [name, entry] of entries) {
      this.#missingSince.delete(name);
      const [held, stamp] = [draft.holdings.items.get(name), stampOf(entry)];
      const wasJustRead = this.#justRead.delete(name);
      if (held?.stamp === stamp && !wasJustRead && !draft.isLoose(name)) continue;
      const record = await readRecord(this.#store, entry.key).catch(
        (error: unknown) => void damage.push(unfit('record', this.#store, entry.key, error)),
      );
      if (!record) continue;
      const digest = sha256Hex(record.contents);
      if (held?.stamp !== stamp || held.digest !== digest) this.#justRead.add(name);
      if (held?.digest === digest && !draft.isLoose(name)) held.stamp = stamp;
      else await draft.add({ ...whole(name, record.contents), digest, stamp, blobs: record.blobs });
    }
    for (const [name] of draft.holdings.itemsUnder(STORE + prefix)) {
      if (entries.has(name)) continue;
      const since = this.#missingSince.get(name) ?? performance.now();
      this.#justRead.delete(name);
      this.#missingSince.set(name, since);
      if (performance.now() - since >= ABSENCE_MS) draft.gone.add(name);
    }
    for (const name of this.#missingSince.keys())
      if (!draft.holdings.items.has(name)) this.#missingSince.delete(name);
  }
}
