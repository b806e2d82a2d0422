// Many files on their way in. While one group is read, the one before it is uploaded, and an earlier one committed.
import type { BookDetails, BookFile } from '@rainforest/ebook';
import { detailsOf, withOutdated } from '@rainforest/protocol/book';
import { ERROR_CODES, ignoring } from '@rainforest/protocol/errors';
import type { Actor } from '../actor.ts';
import { fetchBooksById } from '../catalogue.ts';
import { Arrivals } from './arrivals.ts';
import { identify } from './identify.ts';
import { type NewBook, packBook, uploadBook, type Uploaded } from './new-book.ts';
import { BATCH } from './records.ts';
import { afterOutage, blamingReads, ofFile, ofTransfer, type Setback } from './setbacks.ts';
import { Uploader } from './uploader.ts';

const MIB = 2 ** 20;
/** A book of up to this size, with its cover, travels in a bundle. */
const SMALL_BOOK = 2 * MIB;
/** One more small book still fits a bundle, unless many PDFs bring their covers. */
const GROUP = { books: BATCH.books, bytes: 4 * MIB, ms: 1000 };

export interface Offer {
  file: BookFile;
  /** In place of what the file says, if the book is new. */
  details?: Partial<BookDetails>;
}

/** A book as the library has it now. */
export interface Held {
  id: string;
  details: BookDetails;
  /** The details are those offered. For a duplicate, someone else has added it meanwhile, perhaps with others. */
  isAsOffered?: true;
  hasCover: boolean;
  duplicate: boolean;
  warnings: string[];
}

export type Outcome = Held | Setback;

interface IntakeOptions {
  /** Only tells what would happen. */
  dryRun?: boolean;
  signal?: AbortSignal;
  onProgress: (index: number, bytesDone: number, outcome?: Outcome) => void;
}

type Candidate = NewBook & { index: number };

const weightOf = ({ file, cover }: NewBook): number => file.size + (cover?.bytes.length ?? 0);

/** Adds each file that the library lacks, in the order given. */
export function takeIn(actor: Actor, offers: Offer[], options: IntakeOptions): Promise<Outcome[]> {
  return new Intake(actor, offers, options).run();
}

class Intake {
  readonly #actor: Actor;
  readonly #offers: Offer[];
  readonly #options: IntakeOptions;
  readonly #uploader: Uploader;
  readonly #arrivals: Arrivals;
  readonly #outcomes: Outcome[] = [];
  /** Once the library is out of reach, each further file would only wait for the same answer. */
  #outage: Setback | undefined;
  /** Books whose commit got no answer, by their place. */
  readonly #unconfirmed = new Map<number, { held: Held; setback: Setback }>();
  #group = emptyGroup();
  #sending = Promise.resolve();

  constructor(actor: Actor, offers: Offer[], options: IntakeOptions) {
    this.#actor = actor;
    this.#offers = offers;
    this.#options = options;
    this.#uploader = new Uploader(actor, options.signal);
    this.#arrivals = new Arrivals(actor);
  }

  async run(): Promise<Outcome[]> {
    const { signal } = this.#options;
    await this.#uploader.authorize();
    for (const [index, offer] of this.#offers.entries()) {
      if (signal?.aborted) break;
      if (this.#outage) this.#finish(index, this.#outage);
      else
        await this.#take(offer, index).catch((error: unknown) => {
          this.#fail([{ index }], ofFile(error));
        });
    }
    await this.#drain();
    await this.#arrivals.commitAll();
    await this.#askAboutUnconfirmed();
    signal?.throwIfAborted();
    return this.#outcomes;
  }

  /** A book that the catalogue lacks stays unknown, since its commit may still be on its way. */
  async #askAboutUnconfirmed(): Promise<void> {
    if (this.#unconfirmed.size === 0) return;
    const ids = [...this.#unconfirmed.values()].map(({ held }) => held.id);
    const books = await fetchBooksById(this.#actor.server, ids).catch(ignoring(...ERROR_CODES));
    const added = new Set(books?.map(({ id }) => id));
    for (const [index, { held, setback }] of this.#unconfirmed)
      this.#finish(index, added.has(held.id) ? held : setback);
  }

  async #take({ file: given, details: typed = {} }: Offer, index: number): Promise<void> {
    const file = blamingReads(given);
    // A large file takes long, so those before it do not wait, and progress tells of one file at a time.
    if (file.size > SMALL_BOOK) {
      await this.#drain();
      this.#options.onProgress(index, 0);
    }
    const identified = await identify(this.#actor.enclave.libraryId, file);
    const details = { ...identified.details, ...withOutdated(typed, identified.details) };
    const book = { ...identified, details, file, index };
    const isLarge = weightOf(book) > SMALL_BOOK;
    if (isLarge || this.#group.books.has(book.id)) await this.#sendGroup();
    const group = this.#group;
    group.books.set(book.id, book);
    group.bytes += weightOf(book);
    // The first book goes alone, so that its progress, or a fault of the library's, shows at once.
    const isFull = index === 0 || group.books.size >= GROUP.books || group.bytes >= GROUP.bytes;
    if (isLarge) await this.#drain();
    else if (isFull || Date.now() - group.since >= GROUP.ms) await this.#sendGroup();
  }

  /** Resolves once the group before it has been uploaded. */
  async #sendGroup(): Promise<void> {
    await this.#sending;
    const books = [...this.#group.books.values()];
    this.#group = emptyGroup();
    if (books.length === 0) return;
    this.#sending = this.#send(books).catch((error: unknown) => {
      this.#fail(books, ofTransfer(error));
    });
    // If `onProgress` throws, whoever waits next is told.
    this.#sending.catch(() => undefined);
  }

  async #drain(): Promise<void> {
    await this.#sendGroup();
    await this.#sending;
  }

  async #send(group: Candidate[]): Promise<void> {
    const { signal, onProgress } = this.#options;
    signal?.throwIfAborted();
    for (const { index, file } of group) if (file.size <= SMALL_BOOK) onProgress(index, 0);
    // A second copy of a file finds the first in the catalogue.
    if (group.some(({ id }) => this.#arrivals.has(id))) await this.#arrivals.commitAll();
    if (this.#outage) {
      this.#fail(group, this.#outage);
      return;
    }
    for (const { uploaded, ...book } of await this.#upload(await this.#lacking(group))) {
      const { index } = book;
      const held = { ...heldOf(book), hasCover: uploaded.book.cover !== undefined };
      await this.#arrivals.add(uploaded, (result) => {
        if (!('error' in result)) this.#finish(index, { ...held, ...result });
        else if (result.outcome !== 'unknown') this.#finish(index, result);
        else {
          this.#outage ??= afterOutage(result);
          this.#unconfirmed.set(index, { held, setback: result });
        }
      });
    }
    await this.#arrivals.commitIfDue();
  }

  /** Settles the books that need no upload, and returns the others. */
  async #lacking(group: Candidate[]): Promise<Candidate[]> {
    const ids = group.map(({ id }) => id);
    const known = new Map((await fetchBooksById(this.#actor.server, ids)).map((book) => [book.id, book]));
    return group.filter((book) => {
      const { id, index, warnings } = book;
      const old = known.get(id);
      if (old)
        this.#finish(index, {
          id,
          details: detailsOf(old),
          hasCover: old.hasCover,
          duplicate: true,
          warnings,
        });
      else if (this.#options.dryRun) this.#finish(index, heldOf(book));
      return !this.#outcomes[index];
    });
  }

  async #upload(books: Candidate[]): Promise<(Candidate & { uploaded: Uploaded })[]> {
    const { libraryId } = this.#actor.enclave;
    const [first] = books;
    if (first && weightOf(first) > SMALL_BOOK) {
      const uploaded = await uploadBook(libraryId, this.#uploader, first, (bytes) => {
        this.#options.onProgress(first.index, Math.min(bytes, first.file.size));
      });
      return [{ ...first, uploaded }];
    }
    const attempts = books.map((book) =>
      packBook(libraryId, book).then(
        (packed) => ({ ...book, ...packed }),
        (error: unknown) => {
          this.#fail([book], ofFile(error));
          return undefined;
        },
      ),
    );
    const packed = (await Promise.all(attempts)).filter((book) => book !== undefined);
    await this.#uploader.uploadBundles(packed.flatMap((book) => book.blobs));
    return packed;
  }

  #fail(books: { index: number }[], setback: Setback): void {
    if (this.#options.signal?.aborted) return;
    for (const { index } of books) if (!this.#outcomes[index]) this.#finish(index, setback);
  }

  #finish(index: number, outcome: Outcome): void {
    if ('error' in outcome) this.#outage ??= afterOutage(outcome);
    this.#outcomes[index] = outcome;
    this.#options.onProgress(index, this.#offers[index]?.file.size ?? 0, outcome);
  }
}

function emptyGroup(): { books: Map<string, Candidate>; bytes: number; since: number } {
  return { books: new Map(), bytes: 0, since: Date.now() };
}

function heldOf({ id, details, cover, warnings }: NewBook): Held {
  return { id, details, isAsOffered: true, hasCover: cover !== null, duplicate: false, warnings };
}
