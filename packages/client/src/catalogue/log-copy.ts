// The log of changes at rest on this device, and the index that it makes. All of it is public, so it is not encrypted.
import { BookIndex } from '@rainforest/catalogue';
import type { KeptEntries } from './kept-entries.ts';
import type { Entry, LogPage, SignedLog } from './signed-log.ts';

const idOf = (entry: Entry): string => (typeof entry === 'string' ? entry : entry.id);

/** Its pages are full but for the last, the tail, which may be empty. */
export class LogCopy {
  readonly index = new BookIndex();
  readonly #kept: KeptEntries;
  /** By id: the last page that names it. */
  readonly #pageOf = new Map<string, number>();
  #tail: LogPage = { before: '', after: '', isFull: false, entries: [] };
  #fullPages = 0;
  #cursor = 0;

  private constructor(kept: KeptEntries) {
    this.#kept = kept;
  }

  /** Undefined unless the device has all of it, as this build would have stored it. */
  static async load(kept: KeptEntries): Promise<LogCopy | undefined> {
    const copy = new LogCopy(kept);
    for (;;) {
      const page = await kept.get<LogPage>(`page-${copy.#fullPages}`);
      if (page?.before !== copy.#tail.after) return undefined;
      copy.#append(page);
      if (!page.isFull) return copy;
    }
  }

  static async fetch(kept: KeptEntries, log: SignedLog): Promise<LogCopy> {
    const [copy, pages] = [new LogCopy(kept), await log.whole()];
    for (const name of await kept.names('page-')) await kept.delete(name);
    await copy.#take(pages);
    return copy;
  }

  /** Resolves with `lost` if the ledger's history is no longer this one. */
  async follow(log: SignedLog): Promise<'same' | 'changed' | 'lost'> {
    const pages = await log.after(this.#cursor, this.#tail.after);
    if (!pages) return 'lost';
    if (!pages[0]?.entries.length) return 'same';
    await this.#take(pages);
    return 'changed';
  }

  /** The index takes them all at once, so no reader sees half of a merge. */
  async #take(pages: LogPage[]): Promise<void> {
    const first = this.#fullPages;
    const outdated = new Set(
      pages.flatMap(({ entries }) => entries.map((entry) => this.#pageOf.get(idOf(entry)) ?? first)),
    );
    const joined = pages.map((page, at) => [first + at, this.#append(page)] as const);
    // Backwards, so that the old tail ends the stored copy until the new pages are all there.
    for (const [number, page] of joined.reverse()) await this.#save(number, page);
    for (const number of outdated) {
      const page = number < first && (await this.#kept.get<LogPage>(`page-${number}`));
      if (page) await this.#save(number, page);
    }
  }

  /** Returns the page together with the tail that it continues. */
  #append(page: LogPage): LogPage {
    for (const entry of page.entries) {
      if (typeof entry === 'string') this.index.reserve(entry);
      else this.index.put(entry);
      this.#pageOf.set(idOf(entry), this.#fullPages);
    }
    const joined = { ...page, before: this.#tail.before, entries: [...this.#tail.entries, ...page.entries] };
    this.#cursor += page.entries.length;
    this.#fullPages += Number(page.isFull);
    this.#tail = page.isFull ? { before: page.after, after: page.after, isFull: false, entries: [] } : joined;
    return joined;
  }

  /** Leaves out the records that later pages have replaced, so that edits do not slow the next start. */
  async #save(number: number, page: LogPage): Promise<void> {
    const entries = page.entries.map((entry) =>
      this.#pageOf.get(idOf(entry)) === number ? entry : idOf(entry),
    );
    await this.#kept.put(`page-${number}`, { ...page, entries });
  }
}
