import { creditOf } from '@rainforest/protocol/book';
import { searchText, searchWords } from '@rainforest/protocol/search-words';
import { Crowds } from './crowds.ts';
import {
  Facet,
  FACET_NAMES,
  type FacetName,
  type FacetValue,
  type ValuePage,
  type ValueQuery,
} from './facets.ts';
import { Ordering, type Place } from './ordering.ts';
import { type Order, ORDERS } from './orders.ts';
import { aliasesOf, type BookRecord, type Change, type FileRecord } from './record.ts';
import { Sketches } from './sketches.ts';

class Entry {
  private readonly kept: Change | string;
  readonly position: number;
  readonly isFree: boolean;
  /** What a search reads. */
  readonly text: string;
  /** False if it is withdrawn, and once the book has changed. */
  isCurrent: boolean;

  constructor(change: Change, position: number, asJson: boolean) {
    this.kept = asJson ? JSON.stringify(change) : change;
    this.position = position;
    this.isCurrent = !('withdrawn' in change);
    this.isFree = 'free' in change && change.free;
    this.text = 'withdrawn' in change ? '' : searchText(namesOf(change).join('\n'));
  }

  get book(): BookRecord {
    return (typeof this.kept === 'string' ? JSON.parse(this.kept) : this.kept) as BookRecord;
  }
}

export interface Selection extends Partial<Record<FacetName, string | null>> {
  search?: string | null;
  /** True for only the titles that anyone may read. */
  free?: boolean | null;
}

export interface Matches {
  total: number;
  page(
    order: Order,
    limit: number,
    after?: Place,
  ): { books: { book: BookRecord; place: Place }[]; more: boolean };
  /** Counts as if that facet's own filter were off, to show what else could be chosen. */
  commonest(facet: FacetName, limit: number): FacetValue[];
  /** Counts like `commonest`, but from A to Z. */
  values(facet: FacetName, query: ValueQuery): ValuePage;
}

const namesOf = (book: BookRecord): string[] =>
  [
    book.title,
    ...book.creators,
    ...book.subjects,
    ...book.otherNames,
    ...book.contributors.map((contributor) => creditOf(contributor).name),
    book.series,
    book.titleSort,
    book.authorSort,
  ].filter((name) => name !== null);

/** The catalogue in memory. What a search needs is built when it is first needed, since many callers only look up ids. */
export class BookIndex {
  /** Withdrawn books too, since they hold a position. */
  private readonly positions = new Map<string, number>();
  /** By each other id, the titles that answer to it. While an id moves from one title to another, both do. */
  private readonly aliases = new Map<string, number[]>();
  /** By position. */
  private readonly entries: Entry[] = [];
  /** By position: the changes that have no entry yet, in the order in which they came. */
  private readonly unsettled = new Map<number, Change>();
  /** By position. */
  private readonly fileLists: FileRecord[][] = [];
  /** By position. */
  private readonly coverHashes: (string | undefined)[] = [];
  private readonly sketches = new Sketches();
  private readonly orderings = new Map<Order, Ordering<Entry>>();
  private readonly facets = {
    author: new Facet('author'),
    subject: new Facet('subject'),
    language: new Facet('language'),
    contributor: new Facet('contributor'),
    series: new Facet('series'),
    publisher: new Facet('publisher'),
  };
  /** Books can share a cover, which stays public until the last of them lets it go. */
  private readonly covers = new Map<string, { mediaType: string; books: number }>();
  private readonly bodies = new Map<string, number>();
  private readonly retired = new Set<string>();
  private lastCrowds?: Crowds;

  /** Adds a title, or replaces or withdraws the one with its id. The index keeps the object. */
  put(change: Change): void {
    const position = this.positions.get(change.id) ?? this.positions.size;
    const old = this.at(position);
    this.positions.set(change.id, position);
    for (const blob of change.retiredBlobs) this.retired.add(blob);
    for (const alias of old ? aliasesOf(old) : []) {
      const others = this.aliases.get(alias)?.filter((other) => other !== position) ?? [];
      if (others.length > 0) this.aliases.set(alias, others);
      else this.aliases.delete(alias);
    }
    for (const alias of 'withdrawn' in change ? [] : aliasesOf(change))
      this.aliases.set(alias, [position, ...(this.aliases.get(alias) ?? [])]);
    this.fileLists[position] = 'withdrawn' in change ? [] : change.files;
    this.coverHashes[position] = 'withdrawn' in change ? undefined : change.cover?.blob;
    this.unsettled.delete(position);
    this.unsettled.set(position, change);
    this.lastCrowds = undefined;
  }

  /** Gives an id its position ahead of its record, so that a log with gaps makes the same orders as the whole log. */
  reserve(id: string): void {
    if (!this.positions.has(id)) this.put({ id, withdrawn: true, retiredBlobs: [] });
  }

  /**
   * Brings what searches need up to date now, and not at the next search. A server keeps its records as JSON:
   * the collector visits every object that lives, whenever large requests make it run.
   */
  settle({ asJson = false } = {}): void {
    for (const [position, change] of this.unsettled) {
      const old = this.entries[position];
      if (old?.isCurrent) {
        old.isCurrent = false;
        this.countBlobs(old.book, -1);
      }
      const entry = new Entry(change, position, asJson);
      this.entries[position] = entry;
      this.sketches.set(position, entry.text);
      if (!('withdrawn' in change)) this.countBlobs(change, 1);
      for (const facet of Object.values(this.facets))
        facet.set(position, 'withdrawn' in change ? undefined : change);
      for (const ordering of this.orderings.values()) ordering.changed(entry.isCurrent ? entry : undefined);
    }
    this.unsettled.clear();
  }

  /** By any id that the title answers to. */
  get(id: string): BookRecord | undefined {
    return this.at(this.positions.get(id)) ?? this.at(this.aliases.get(id)?.[0]);
  }

  /** Positions count ids as the log first names them, and never change. */
  get length(): number {
    return this.positions.size;
  }

  files(): FileRecord[] {
    return this.fileLists.flat();
  }

  coversBetween(start: number, end: number): string[] {
    return this.coverHashes.slice(start, end).filter((hash) => hash !== undefined);
  }

  /** As they are now. Later changes do not reach the result. */
  crowds(libraryId: string): Crowds {
    return (this.lastCrowds ??= new Crowds(libraryId, this.files()));
  }

  /** Putting these in turn makes the same index again. */
  all(): Change[] {
    this.settle();
    return this.entries.map(({ book }) => book);
  }

  /** Undefined unless a book has that blob as its cover. */
  coverType(hash: string): string | undefined {
    this.settle();
    return this.covers.get(hash)?.mediaType;
  }

  uses(hash: string): boolean {
    this.settle();
    return this.bodies.has(hash) || this.covers.has(hash);
  }

  /** True if the ledger says that a book has stopped using the blob, and no book uses it now. */
  isRetired(hash: string): boolean {
    return this.retired.has(hash) && !this.uses(hash);
  }

  retiredBlobs(): string[] {
    return [...this.retired].filter((hash) => this.isRetired(hash));
  }

  find(selection: Selection): Matches {
    this.settle();
    const words = searchWords(selection.search ?? '');
    const found: number[] = [];
    this.sketches.forCandidates(words, (position) => {
      const entry = this.entries[position];
      if (!entry?.isCurrent || (selection.free && !entry.isFree)) return;
      if (words.every((word) => entry.text.includes(word))) found.push(position);
    });
    const filtered = (facets: FacetName[]): number[] =>
      facets.reduce((positions, name) => {
        const value = selection[name];
        return value ? this.facets[name].having(value, positions) : positions;
      }, found);
    const matches = filtered(FACET_NAMES);
    const without = (facet: FacetName): number[] =>
      selection[facet] ? filtered(FACET_NAMES.filter((other) => other !== facet)) : matches;
    return {
      total: matches.length,
      page: (order, limit, after) => {
        const isMatch = new Uint8Array(this.entries.length);
        for (const position of matches) isMatch[position] = 1;
        const taken = this.ordering(order).take(limit + 1, after, (position) => isMatch[position] === 1);
        const books = taken.slice(0, limit).map((place) => ({ book: place.item.book, place }));
        return { books, more: taken.length > limit };
      },
      commonest: (facet, limit) => this.facets[facet].commonest(without(facet), limit),
      values: (facet, query) => this.facets[facet].page(without(facet), query),
    };
  }

  /** Undefined for a title that is withdrawn. */
  private at(position = -1): BookRecord | undefined {
    const change = this.unsettled.get(position);
    if (change) return 'withdrawn' in change ? undefined : change;
    const entry = this.entries[position];
    return entry?.isCurrent ? entry.book : undefined;
  }

  private ordering(order: Order): Ordering<Entry> {
    let ordering = this.orderings.get(order);
    if (!ordering) {
      const entries = this.entries.filter(({ isCurrent }) => isCurrent);
      const { direction, keyOf } = ORDERS[order];
      ordering = new Ordering(entries, ({ book }) => keyOf(book), direction);
      this.orderings.set(order, ordering);
    }
    return ordering;
  }

  private countBlobs({ files, cover }: BookRecord, change: number): void {
    for (const { blob } of files) {
      const users = (this.bodies.get(blob) ?? 0) + change;
      if (users === 0) this.bodies.delete(blob);
      else this.bodies.set(blob, users);
    }
    if (!cover) return;
    const books = (this.covers.get(cover.blob)?.books ?? 0) + change;
    if (books === 0) this.covers.delete(cover.blob);
    else this.covers.set(cover.blob, { mediaType: cover.mediaType, books });
  }
}
