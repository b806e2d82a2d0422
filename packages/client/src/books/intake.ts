// Many titles on their way in. While one group is read, the one before it is uploaded, and an earlier one committed.
import type { BookDetails, BookFormat } from '@rainforest/ebook';
import { detailsOf } from '@rainforest/protocol/book';
import { ERROR_CODES, ignoring } from '@rainforest/protocol/errors';
import type { SmallBlob } from '@rainforest/protocol/stored';
import type { Actor } from '../actor.ts';
import { fetchBooksById } from '../catalogue.ts';
import { amend, prepare, type Prepared } from './amend.ts';
import { Arrivals } from './arrivals.ts';
import { fetchHoldings, holderOf, type Holding, type Holdings, idsOf } from './holdings.ts';
import { SMALL_BOOK } from './identify.ts';
import { encryptBook, givenCover, type Keep, keepIn, type Uploaded } from './new-book.ts';
import { type Candidate, examine, type Offer, type Part } from './offer.ts';
import { type Amendment, changesAnything, planFor } from './plan.ts';
import { BATCH } from './records.ts';
import { afterOutage, ofFile, ofTransfer, type Setback } from './setbacks.ts';
import { Uploader } from './uploader.ts';

/** One more small book still fits a bundle, unless many PDFs bring their covers. */
const GROUP = { books: BATCH.books, bytes: 4 * 2 ** 20, ms: 1000 };

/** The title that has a file, as the library has it now. */
export interface Held {
  id: string;
  details: BookDetails;
  /** The details are those offered. If it is unchanged, someone else has added it meanwhile, perhaps with others. */
  isAsOffered?: true;
  hasCover: boolean;
  change: 'added' | 'updated' | 'unchanged';
}

export type Outcome = (Held & { format: BookFormat; warnings: string[] }) | Setback;

interface IntakeOptions {
  /** Only tells what would happen. */
  dryRun?: boolean;
  signal?: AbortSignal;
  /** Of the file at `place` in the offer at `index`. */
  onProgress: (index: number, place: number, bytesDone: number, outcome?: Outcome) => void;
}

interface Deferred {
  index: number;
  source?: string;
}

const CROSSED: Setback = {
  outcome: 'untried',
  error: { code: 'CONFLICT', message: 'Someone else was adding this book at the same time. Add it again.' },
};

type Entry = Candidate & { index: number };

/** The files that make a new title, or what changes in one that the library has. */
type Work = { entry: Entry } & ({ parts: Part[] } | { amendment: Amendment; holdings: Holdings });
type Sent = { entry: Entry } & (
  { parts: Part[]; uploaded: Uploaded } | { prepared: Prepared; holdings: Holdings }
);

const weightOf = (entry: Entry): number =>
  entry.parts.reduce((sum, { file }) => sum + file.size, givenCover(entry)?.bytes.length ?? 0);

/** Adds what the library lacks, in the order given. Returns an outcome for each file of each offer. */
export function takeIn(actor: Actor, offers: Offer[], options: IntakeOptions): Promise<Outcome[][]> {
  return new Intake(actor, offers, options).run();
}

class Intake {
  readonly #actor: Actor;
  readonly #offers: Offer[];
  readonly #options: IntakeOptions;
  readonly #uploader: Uploader;
  readonly #arrivals: Arrivals;
  readonly #outcomes: Outcome[][];
  /** Once the library is out of reach, each further file would only wait for the same answer. */
  #outage: Setback | undefined;
  /** Titles whose commit got no answer. */
  readonly #unconfirmed: { entry: Entry; held: Held; setback: Setback }[] = [];
  readonly #sources = new Set<string>();
  /** Offers that wait until all the sources are known. Undefined once they are. */
  #postponed: Deferred[] | undefined = [];
  /** Offers of which a colleague added a part before their commit. Undefined once they have had a second plan. */
  #crossed: Deferred[] | undefined = [];
  #group = emptyGroup();
  #sending = Promise.resolve();

  constructor(actor: Actor, offers: Offer[], options: IntakeOptions) {
    this.#actor = actor;
    this.#offers = offers;
    this.#options = options;
    this.#outcomes = offers.map(() => []);
    this.#uploader = new Uploader(actor, options.signal);
    this.#arrivals = new Arrivals(actor);
  }

  async run(): Promise<Outcome[][]> {
    await this.#uploader.authorize();
    for (const index of this.#offers.keys()) await this.#take(index);
    await this.#drain();
    const postponed = this.#postponed ?? [];
    this.#postponed = undefined;
    await this.#takeAgain(postponed);
    const crossed = this.#crossed ?? [];
    this.#crossed = undefined;
    await this.#takeAgain(crossed);
    await this.#askAboutUnconfirmed();
    this.#options.signal?.throwIfAborted();
    return this.#outcomes;
  }

  async #takeAgain(offers: Deferred[]): Promise<void> {
    for (const { index, source = '' } of offers) {
      this.#sources.delete(source);
      await this.#take(index);
    }
    await this.#drain();
    await this.#arrivals.commitAll();
  }

  /** A book that the catalogue lacks stays unknown, since its commit may still be on its way. */
  async #askAboutUnconfirmed(): Promise<void> {
    if (this.#unconfirmed.length === 0) return;
    const ids = this.#unconfirmed.map(({ held }) => held.id);
    const books = await fetchBooksById(this.#actor.server, ids).catch(ignoring(...ERROR_CODES));
    const added = new Set(books?.map(({ id }) => id));
    for (const { entry, held, setback } of this.#unconfirmed)
      this.#settle(entry, entry.parts, added.has(held.id) ? held : setback);
  }

  async #take(index: number): Promise<void> {
    if (this.#options.signal?.aborted) return;
    if (this.#outage) this.#fail([{ index }], this.#outage);
    else
      await this.#enqueue(index).catch((error: unknown) => {
        this.#fail([{ index }], ofFile(error));
      });
  }

  async #enqueue(index: number): Promise<void> {
    const offer = this.#offers[index] as Offer;
    // A large file takes long, so those before it do not wait, and progress tells of one file at a time.
    const large = offer.files.findIndex(({ size }) => size > SMALL_BOOK);
    if (large >= 0) {
      await this.#drain();
      this.#options.onProgress(index, large, 0);
    }
    const candidate = await examine(this.#actor.enclave.libraryId, offer, this.#sources, (place, setback) => {
      if (!this.#options.signal?.aborted) this.#finish(index, place, setback);
    });
    if (!candidate) return;
    const entry = { ...candidate, index };
    const isLarge = weightOf(entry) > SMALL_BOOK;
    if (isLarge || idsOf(entry).some((id) => this.#group.ids.has(id))) await this.#sendGroup();
    const group = this.#group;
    group.entries.push(entry);
    for (const id of idsOf(entry)) group.ids.add(id);
    group.bytes += weightOf(entry);
    // The first book goes alone, so that its progress, or a fault of the library's, shows at once.
    const isFull = index === 0 || group.entries.length >= GROUP.books || group.bytes >= GROUP.bytes;
    if (isLarge) await this.#drain();
    else if (isFull || Date.now() - group.since >= GROUP.ms) await this.#sendGroup();
  }

  /** Resolves once the group before it has been uploaded. */
  async #sendGroup(): Promise<void> {
    await this.#sending;
    const { entries } = this.#group;
    this.#group = emptyGroup();
    if (entries.length === 0) return;
    this.#sending = this.#send(entries).catch((error: unknown) => {
      this.#fail(entries, ofTransfer(error));
    });
    // If `onProgress` throws, whoever waits next is told.
    this.#sending.catch(() => undefined);
  }

  async #drain(): Promise<void> {
    await this.#sendGroup();
    await this.#sending;
  }

  async #send(group: Entry[]): Promise<void> {
    const { signal, onProgress } = this.#options;
    signal?.throwIfAborted();
    for (const { index, parts } of group)
      for (const { file, place } of parts)
        if (file.size <= SMALL_BOOK && !this.#outcomes[index]?.[place]) onProgress(index, place, 0);
    // A second copy of a file finds the first in the catalogue.
    if (group.flatMap(idsOf).some((id) => this.#arrivals.has(id))) await this.#arrivals.commitAll();
    if (this.#outage) {
      this.#fail(group, this.#outage);
      return;
    }
    const sent = await this.#upload(await this.#plan(group));
    for (const title of sent)
      if ('uploaded' in title) await this.#addArrival(title.entry, title.parts, title.uploaded);
    const amended = sent.filter((title) => 'prepared' in title);
    if (amended.length === 0) return this.#arrivals.commitIfDue();
    // Two writes to the catalogue at once would only conflict.
    await this.#arrivals.commitAll();
    const setbacks = await amend(
      this.#actor,
      amended.map(({ prepared }) => prepared),
    );
    for (const { entry, prepared, holdings } of amended) {
      const setback = setbacks.get(prepared);
      if (setback) this.#settle(entry, entry.parts, setback);
      else this.#settleAmended(entry, prepared, holdings, prepared.cover !== undefined);
    }
  }

  /** Settles what needs no write, and returns the rest. */
  async #plan(group: Entry[]): Promise<Work[]> {
    const { dryRun } = this.#options;
    const holdings = await fetchHoldings(this.#actor.server, group);
    const works: Work[] = [];
    for (const entry of group) {
      const plan = await planFor(entry, holdings, this.#postponed ? undefined : this.#sources);
      const hasCover = givenCover(entry) !== null;
      if (plan === 'postponed') this.#postponed?.push({ index: entry.index, source: entry.source?.id });
      else if (plan === 'new') {
        const parts = entry.parts.filter((part) => {
          const holder = holderOf(holdings, part.id);
          if (holder) this.#settle(entry, [part], asItIs(holder));
          return !holder;
        });
        if (dryRun) this.#settle(entry, parts, asOffered(entry, parts, hasCover));
        else if (parts.length > 0) works.push({ entry, parts });
      } else {
        if (dryRun || !(plan.source ?? changesAnything(plan)))
          this.#settleAmended(entry, plan, holdings, hasCover);
        else works.push({ entry, amendment: plan, holdings });
        // No later book of the group may claim the same title.
        plan.title.source = plan.source ?? plan.title.source;
      }
    }
    return works;
  }

  async #upload(works: Work[]): Promise<Sent[]> {
    const [first] = works;
    if (first && weightOf(first.entry) > SMALL_BOOK) {
      const keep: Keep = (pieces, part) =>
        this.#uploader.upload(pieces, (bytes) => {
          if (part) this.#options.onProgress(first.entry.index, part.place, Math.min(bytes, part.file.size));
        });
      return [await this.#encrypt(first, keep)];
    }
    const blobs: SmallBlob[] = [];
    const attempts = works.map((work) =>
      this.#encrypt(work, keepIn(blobs)).catch((error: unknown) => {
        this.#fail([work.entry], ofFile(error));
        return undefined;
      }),
    );
    const packed = (await Promise.all(attempts)).filter((title) => title !== undefined);
    await this.#uploader.uploadBundles(blobs);
    return packed;
  }

  async #encrypt(work: Work, keep: Keep): Promise<Sent> {
    const { libraryId } = this.#actor.enclave;
    return 'parts' in work
      ? { ...work, uploaded: await encryptBook(libraryId, work.entry, work.parts, keep) }
      : { ...work, prepared: await prepare(libraryId, work.entry, work.amendment, keep) };
  }

  #addArrival(entry: Entry, parts: Part[], uploaded: Uploaded): Promise<void> {
    const held = asOffered(entry, parts, uploaded.book.cover !== undefined);
    return this.#arrivals.add(uploaded, (result) => {
      if (!('error' in result)) {
        if (!result.duplicate) this.#settle(entry, parts, held);
        else if (parts.length === 1 && !entry.source)
          this.#settle(entry, parts, { ...held, change: 'unchanged' });
        // The enclave skips a whole title for one file, or for its source.
        else if (this.#crossed) this.#crossed.push({ index: entry.index, source: entry.source?.id });
        else this.#settle(entry, parts, CROSSED);
      } else if (result.outcome !== 'unknown') this.#settle(entry, parts, result);
      else {
        this.#outage ??= afterOutage(result);
        this.#unconfirmed.push({ entry, held, setback: result });
      }
    });
  }

  /** A file that a librarian has split off is reported with the title that has it now. */
  #settleAmended(entry: Entry, amendment: Amendment, holdings: Holdings, hasCover: boolean): void {
    const { title, merged, puts, changes, hasNewCover, passedOver } = amendment;
    const held: Held = {
      id: title.id,
      details: detailsOf({ ...title, ...changes }),
      hasCover: hasNewCover ? hasCover : [title, ...merged].some((each) => each.hasCover),
      change: changesAnything(amendment) ? 'updated' : 'unchanged',
    };
    for (const part of entry.parts) {
      const put = puts.find((put) => put.part === part);
      const holder = put?.title ?? holdings.get(part.id) ?? title;
      const isOwn = [title, ...merged].some(({ id }) => id === holder.id);
      const result = isOwn ? held : { ...asItIs(holder), ...(put && { change: 'updated' as const }) };
      this.#settle(entry, [part], result, passedOver.get(part));
    }
  }

  #settle(entry: Entry, parts: Part[], result: Held | Setback, warning?: string): void {
    for (const part of parts) {
      const warnings = [
        ...part.warnings,
        ...(part === entry.parts[0] ? entry.warnings : []),
        ...(warning ? [warning] : []),
      ];
      this.#finish(
        entry.index,
        part.place,
        'error' in result ? result : { ...result, format: part.format, warnings },
      );
    }
  }

  #fail(titles: { index: number }[], setback: Setback): void {
    if (this.#options.signal?.aborted) return;
    for (const { index } of titles)
      for (const place of this.#offers[index]?.files.keys() ?? []) this.#finish(index, place, setback);
  }

  /** A file's first outcome stands. */
  #finish(index: number, place: number, outcome: Outcome): void {
    const outcomes = this.#outcomes[index] ?? [];
    if (outcomes[place]) return;
    if ('error' in outcome) this.#outage ??= afterOutage(outcome);
    outcomes[place] = outcome;
    this.#options.onProgress(index, place, this.#offers[index]?.files[place]?.size ?? 0, outcome);
  }
}

function emptyGroup(): { entries: Entry[]; ids: Set<string>; bytes: number; since: number } {
  return { entries: [], ids: new Set(), bytes: 0, since: Date.now() };
}

function asOffered({ details }: Entry, parts: Part[], hasCover: boolean): Held {
  return { id: parts[0]?.id ?? '', details, isAsOffered: true, hasCover, change: 'added' };
}

function asItIs(title: Holding): Held {
  return { id: title.id, details: detailsOf(title), hasCover: title.hasCover, change: 'unchanged' };
}
