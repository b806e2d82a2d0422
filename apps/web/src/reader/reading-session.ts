import type { Position } from '@rainforest/client';
import type { ReadableFormat } from '@rainforest/protocol/formats';
import type { FileVersion } from '../my-books/versions.ts';
import { openComicRenderer } from './comic/comic-renderer.ts';
import { openEpubRenderer } from './epub/epub-renderer.ts';
import { Finder } from './finding/finder.ts';
import { startIdleWorker } from './pdf/pdf-file.ts';
import { openPdfRenderer } from './pdf/pdf-renderer.ts';
import type { Place } from './places.ts';
import type { BookIndex, Renderer, RendererHost, Step, View } from './renderer.ts';

type Opener = (host: RendererHost) => Promise<Renderer>;

function withIdleWorker(open: Opener): Opener {
  return (host) => {
    startIdleWorker();
    return open(host);
  };
}

const RENDERERS: Record<ReadableFormat, Opener> = {
  EPUB: withIdleWorker(openEpubRenderer),
  PDF: openPdfRenderer,
  CBZ: withIdleWorker(openComicRenderer),
};

export interface OpenFile extends FileVersion {
  format: ReadableFormat;
  size: number;
}

export interface ReadingState {
  index: BookIndex | undefined;
  finder: Finder | undefined;
  /** Undefined until the first page shows. */
  view: View | undefined;
  busy: boolean;
  failure: { error: unknown; retry: () => void } | undefined;
}

export const OPENING: ReadingState = {
  index: undefined,
  finder: undefined,
  view: undefined,
  busy: true,
  failure: undefined,
};

interface Listeners {
  onChange: (state: ReadingState) => void;
  /** Only for a move of the reader's own, so that opening a book or resizing it overwrites nothing. */
  onMove: (position: Position) => void;
}

/** One open book. It gives the renderer one thing to do at a time, and reports each change. */
export class ReadingSession {
  readonly #file: OpenFile;
  readonly #host: RendererHost;
  readonly #listeners: Listeners;
  #state = OPENING;
  #renderer: Renderer | undefined;
  #queue: Promise<unknown>;
  #waiting = 0;
  readonly #asked = new Set<'refresh' | 'follow'>();
  #closed = false;

  constructor(file: OpenFile, host: RendererHost, listeners: Listeners) {
    this.#file = file;
    this.#host = host;
    this.#listeners = listeners;
    // The file opens while her place is looked up. If that fails, showing the place tries again and reports.
    this.#queue = this.#open().catch(() => undefined);
  }

  /** Shows a place that she reached before, here or on another device. */
  resumeAt(position: Position | null): void {
    this.#enqueue(() => {
      this.#update({ failure: undefined });
      return this.#show(async (renderer, finder) =>
        renderer.goTo(position ? await finder.placeOf(position) : undefined),
      );
    });
  }

  goTo(place: Place): void {
    this.#enqueue(() => this.#move((renderer) => renderer.goTo(place)));
  }

  turn(step: Step): void {
    if (this.#state.view) this.#enqueue(() => this.#move((renderer) => renderer.turn(step)));
  }

  /** Acts on the page that her moves so far lead to, and not on one that she is leaving. */
  onArrival(act: (view: View) => void): void {
    void this.#queue.then(() => {
      const { view, failure } = this.#state;
      if (view && !failure && !this.#closed) act(view);
    });
  }

  /** For when the stage has scrolled, whoever scrolled it. */
  follow(): void {
    this.#enqueueOnce('follow', () => {
      if (!this.#host.stage.wasScrolled()) return;
      this.#enqueue(() => this.#move((renderer) => renderer.follow()));
    });
  }

  refresh(): void {
    this.#enqueueOnce('refresh', () => this.#show((renderer) => renderer.refresh()));
  }

  close(): void {
    this.#closed = true;
    void this.#queue.then(() => this.#renderer?.close());
  }

  async #open(): Promise<Renderer> {
    return (this.#renderer ??= await RENDERERS[this.#file.format](this.#host));
  }

  async #show(action: (renderer: Renderer, finder: Finder) => Promise<View>): Promise<void> {
    const renderer = await this.#open();
    const finder = this.#state.finder ?? new Finder(renderer.index, this.#file);
    this.#update({ index: renderer.index, finder });
    this.#update({ view: await action(renderer, finder) });
  }

  async #move(action: (renderer: Renderer) => Promise<View>): Promise<void> {
    const before = this.#state.view;
    this.#update({ failure: undefined });
    await this.#show(action);
    const { view } = this.#state;
    if (!view || (view.place === before?.place && view.progress === before.progress)) return;
    const { place, progress, text } = view;
    this.#listeners.onMove({ place, progress, contentId: this.#file.contentId, ...text.around(place) });
  }

  /** However many of a kind are asked for while it is busy, one is done, and only once a page shows. */
  #enqueueOnce(kind: 'refresh' | 'follow', task: () => Promise<void> | void): void {
    if (this.#asked.has(kind)) return;
    this.#asked.add(kind);
    this.#enqueue(async () => {
      this.#asked.delete(kind);
      if (this.#state.view) await task();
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

  #update(change: Partial<ReadingState>): void {
    this.#state = { ...this.#state, ...change };
    if (!this.#closed) this.#listeners.onChange(this.#state);
  }
}
