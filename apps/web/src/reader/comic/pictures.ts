import { type Comic, MAX_PAGE_BYTES, rasterType } from '@rainforest/ebook';
import { hasCode } from '@rainforest/protocol/errors';

/** How many pages are fetched ahead of those in view, and kept behind them. */
const PAGES_NEAR = 2;

/** The pictures of the pages near the ones in view. */
export class Pictures {
  readonly #comic: Comic;
  readonly #near = new Map<number, Promise<Blob | undefined>>();

  constructor(comic: Comic) {
    this.#comic = comic;
  }

  /** Undefined if there is no such page, or it is damaged or too large. A failure to download is thrown. */
  of(page: number): Promise<Blob | undefined> {
    let picture = this.#near.get(page);
    if (!picture) {
      picture = this.#fetch(page);
      this.#near.set(page, picture);
      // It is tried again when it is next needed.
      picture.catch(() => this.#near.delete(page));
    }
    return picture;
  }

  moveTo(first: number, last: number): void {
    for (const page of this.#near.keys()) {
      if (page < first - PAGES_NEAR || page > last + PAGES_NEAR) this.#near.delete(page);
    }
    for (let page = last + 1; page <= last + PAGES_NEAR; page++) void this.of(page);
  }

  async #fetch(page: number): Promise<Blob | undefined> {
    const path = this.#comic.pages[page]?.path;
    if (path === undefined) return undefined;
    try {
      const bytes = await this.#comic.archive.read(path, MAX_PAGE_BYTES);
      // A blob has the page's origin, so it never gets a type that could run if it were opened in a tab.
      return new Blob([bytes], { type: rasterType(bytes) ?? 'application/octet-stream' });
    } catch (error) {
      if (hasCode(error, 'BAD_INPUT', 'TOO_LARGE')) return undefined;
      throw error;
    }
  }
}
