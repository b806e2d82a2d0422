// Decides when the device asks for changes: at the start, by the clock and after a write, but never for what is read.
import { type BookIndex, packsToKeep, RECORD_VERSION } from '@rainforest/catalogue';
import type { PinnedLibrary } from '../accounts/vault.ts';
import type { BookList, Library } from '../library.ts';
import { unlessSilent } from '../patience.ts';
import type { ProfileStore } from '../profile-store.ts';
import { KeptEntries } from './kept-entries.ts';
import { LogCopy } from './log-copy.ts';
import { SignedLog } from './signed-log.ts';
import { Thumbnails } from './thumbnails.ts';
import type { Thumbnail } from './types.ts';

const REFRESH_MS = 30_000;
/** Of a kept pack. A new RECORD_VERSION leaves the packs alone. */
const PACK_VERSION = 1;

export class Follower {
  readonly libraryId: string;
  lists: BookList[] = [];
  readonly #library: Library;
  readonly #kept: KeptEntries;
  readonly #log: SignedLog;
  readonly #thumbnails: Thumbnails;
  readonly #onChange: () => void;
  #copy: LogCopy | undefined;
  #keepsThumbnails = false;
  readonly #loaded: Promise<void>;
  #lastTurn: Promise<unknown>;
  /** Under way, or waiting for its turn. */
  #fetching: Promise<LogCopy> | undefined;
  /** The refresh that readers wait for, and how many writes had been sent when it was called. */
  #awaited: { writes: number; done: Promise<unknown> } | undefined;
  #timer: ReturnType<typeof setTimeout> | undefined;
  #isStopped = false;

  constructor(library: Library, pin: PinnedLibrary, store: ProfileStore, onChange: () => void) {
    this.libraryId = pin.id;
    this.#library = library;
    this.#kept = new KeptEntries(store, `${RECORD_VERSION} ${pin.id}`);
    this.#log = new SignedLog(library.server, pin);
    this.#thumbnails = new Thumbnails(library.server, new KeptEntries(store, `${PACK_VERSION}`));
    this.#onChange = onChange;
    this.#lastTurn = this.#loaded = this.#load();
  }

  /** With her own changes, unless the library is silent. */
  async index(): Promise<BookIndex> {
    await this.#loaded;
    if (this.#awaited?.writes !== this.#library.server.writes) this.refresh().catch(() => undefined);
    if (this.#copy) {
      await this.#awaited?.done;
      return this.#copy.index;
    }
    return (await (this.#fetching ?? this.#turn())).index;
  }

  async refresh(): Promise<void> {
    const turn = this.#turn();
    const done = this.#loaded.then(() => unlessSilent(turn)).catch(() => undefined);
    this.#awaited = { writes: this.#library.server.writes, done };
    await turn;
  }

  async keepThumbnails(): Promise<void> {
    const index = await this.index();
    this.#keepsThumbnails = true;
    await this.#thumbnails.keep(packsToKeep(index));
  }

  async thumbnail(cover: string): Promise<Thumbnail | null> {
    const index = await this.index();
    if (!this.#keepsThumbnails) this.#followPacks(index);
    return this.#thumbnails.of(cover);
  }

  async stop(): Promise<void> {
    this.#isStopped = true;
    clearTimeout(this.#timer);
    this.#thumbnails.stop();
    await unlessSilent(this.#lastTurn);
  }

  async #load(): Promise<void> {
    this.#copy = await LogCopy.load(this.#kept).catch(() => undefined);
    this.lists = (await this.#kept.get<BookList[]>('lists')) ?? [];
  }

  /** One at a time. */
  #turn(): Promise<LogCopy> {
    clearTimeout(this.#timer);
    const turn = (this.#fetching = this.#lastTurn.then(() => this.#update()));
    this.#lastTurn = turn
      .catch(() => undefined)
      .then(() => {
        if (turn !== this.#fetching) return;
        this.#fetching = undefined;
        if (this.#isStopped) return;
        this.#timer = setTimeout(() => void this.#turn(), REFRESH_MS);
        // A Node program ends when only this is left.
        (this.#timer as { unref?: () => void }).unref?.();
      });
    return turn;
  }

  async #update(): Promise<LogCopy> {
    const outcome = await this.#copy?.follow(this.#log);
    const copy = this.#copy && outcome !== 'lost' ? this.#copy : await LogCopy.fetch(this.#kept, this.#log);
    const lists = await this.#library.lists().catch(() => this.lists);
    const hasNewLists = JSON.stringify(lists) !== JSON.stringify(this.lists);
    if (hasNewLists) await this.#kept.put('lists', lists);
    const isChanged = this.#copy && (outcome !== 'same' || hasNewLists);
    [this.#copy, this.lists] = [copy, lists];
    if (this.#keepsThumbnails) this.#followPacks(copy.index);
    if (isChanged) this.#onChange();
    return copy;
  }

  #followPacks(index: BookIndex): void {
    this.#keepsThumbnails = true;
    if (!this.#isStopped) this.#thumbnails.keep(packsToKeep(index)).catch(() => undefined);
  }
}
