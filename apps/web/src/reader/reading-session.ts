import { RainforestError } from '@rainforest/client/errors';
import type { Book, BookFormat } from '@rainforest/client/types';
import { openEpubRenderer } from './epub/epub-renderer.ts';
import type { Positions } from './positions.ts';
import type { ContentsItem, Place, Renderer, RendererHost, Step, View } from './renderer.ts';

const RENDERERS: Partial<Record<BookFormat, (host: RendererHost) => Promise<Renderer>>> = {
  EPUB: openEpubRenderer,
};

export interface ReadingState {
  contents: ContentsItem[];
  /** Undefined until the first page shows. */
  view: View | undefined;
  busy: boolean;
  failure: { error: unknown; retry: () => void } | undefined;
}

export const OPENING: ReadingState = { contents: [], view: undefined, busy: true, failure: undefined };

/** One open book. It gives the renderer one thing to do at a time, saves the place, and reports each change. */
export class ReadingSession {
  readonly #book: Pick<Book, 'id' | 'format'>;
  readonly #host: RendererHost;
  readonly #positions: Positions;
  readonly #onChange: (state: ReadingState) => void;
  #state = OPENING;
  #renderer: Renderer | undefined;
  #queue = Promise.resolve();
  #waiting = 0;
  #refreshWaits = false;
  #closed = false;

  constructor(
    book: Pick<Book, 'id' | 'format'>,
    host: RendererHost,
    positions: Positions,
    onChange: (state: ReadingState) => void,
  ) {
    this.#book = book;
    this.#host = host;
    this.#positions = positions;
    this.#onChange = onChange;
    this.#move(async (renderer) => renderer.goTo(await this.#savedPlace()), { save: false });
  }

  goTo(place: Place): void {
    this.#move((renderer) => renderer.goTo(place), { save: true });
  }

  turn(step: Step): void {
    if (this.#state.view) this.#move((renderer) => renderer.turn(step), { save: true });
  }

  /** However many are asked for while it is busy, one is done. */
  refresh(): void {
    if (this.#refreshWaits) return;
    this.#refreshWaits = true;
    this.#enqueue(async () => {
      this.#refreshWaits = false;
      if (this.#state.view) this.#update({ view: await this.#renderer?.refresh() });
    });
  }

  close(): void {
    this.#closed = true;
    void this.#queue.then(() => this.#renderer?.close());
  }

  /** Only a move of the reader's own is saved, so merely opening a book overwrites nothing. */
  #move(action: (renderer: Renderer) => Promise<View>, { save }: { save: boolean }): void {
    this.#enqueue(async () => {
      this.#update({ failure: undefined });
      const view = await action(this.#renderer ?? (await this.#openRenderer()));
      this.#update({ view });
      // Reading goes on whether or not the place can be kept.
      if (save) this.#savePlace(view).catch(reportError);
    });
  }

  #enqueue(task: () => Promise<void>): void {
    this.#waiting++;
    this.#queue = this.#queue.then(async () => {
      this.#update({ busy: true });
      try {
        if (!this.#closed) await task();
      } catch (error) {
        const retry = (): void => {
          this.#update({ failure: undefined });
          this.#enqueue(task);
        };
        this.#update({ failure: { error, retry } });
      }
      this.#update({ busy: --this.#waiting > 0 });
    });
  }

  async #openRenderer(): Promise<Renderer> {
    const { format } = this.#book;
    const open = RENDERERS[format];
    if (!open) throw new RainforestError('BAD_INPUT', `This page cannot show a ${format} yet.`);
    this.#renderer = await open(this.#host);
    this.#update({ contents: this.#renderer.contents });
    return this.#renderer;
  }

  async #savedPlace(): Promise<Place | undefined> {
    try {
      return (await this.#positions.load(this.#book.id))?.place;
    } catch (error) {
      reportError(error);
      return undefined;
    }
  }

  async #savePlace({ place, progress }: View): Promise<void> {
    await this.#positions.save(this.#book.id, { place, progress });
  }

  #update(change: Partial<ReadingState>): void {
    this.#state = { ...this.#state, ...change };
    if (!this.#closed) this.#onChange(this.#state);
  }
}
