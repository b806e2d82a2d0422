import { fold, searchWords } from '@rainforest/client/search-words';
import { Facet, FACET_NAMES, type FacetName, type FacetValue } from './facets.ts';
import { type Order, Ordering, type Place } from './orders.ts';
import type { BookRecord, Change } from './record.ts';
import { Sketches } from './sketches.ts';

interface Entry {
  book: BookRecord;
  position: number;
  /** False once the book has changed or gone. */
  isCurrent: boolean;
  text: string;
  terms: Record<FacetName, number[]>;
}

export interface Selection extends Partial<Record<FacetName, string | null>> {
  search?: string | null;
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
}

/** Japanese and Chinese names are typed with or without the space or dot between their parts. */
const GAP_IN_NAME = /(?<=[\p{sc=Han}\p{sc=Hira}\p{sc=Kana}ー])[ ・·](?=[\p{sc=Han}\p{sc=Hira}\p{sc=Kana}])/gu;

const searchText = (fields: string[]): string =>
  fold(fields.join('\n')).replace(GAP_IN_NAME, '').replace(/['’]/g, '');

/** The catalogue in memory. */
export class BookIndex {
  /** Withdrawn books too, since they hold a position. */
  private readonly changes = new Map<string, { change: Change; position: number }>();
  /** By position. */
  private readonly entries: (Entry | undefined)[] = [];
  private readonly sketches = new Sketches();
  private readonly orderings = new Map<Order, Ordering<Entry>>();
  private readonly facets = {
    author: new Facet('author'),
    subject: new Facet('subject'),
    language: new Facet('language'),
  };
  /** Books can share a cover, which stays public until the last of them lets it go. */
  private readonly covers = new Map<string, { mediaType: string; books: number }>();
  private readonly bodies = new Map<string, number>();
  private readonly retired = new Set<string>();

  /** Adds a book, or replaces or withdraws the one with its id. */
  put(change: Change): void {
    const position = this.changes.get(change.id)?.position ?? this.changes.size;
    this.changes.set(change.id, { change, position });
    for (const blob of change.retiredBlobs) this.retired.add(blob);

    const old = this.entries[position];
    if (old) {
      old.isCurrent = false;
      this.countBlobs(old.book, -1);
    }
    const entry = 'withdrawn' in change ? undefined : this.entryOf(change, position);
    if (entry) this.countBlobs(entry.book, 1);
    this.entries[position] = entry;
    this.sketches.set(position, entry?.text ?? '');
    for (const ordering of this.orderings.values()) ordering.changed(entry);
  }

  get(id: string): BookRecord | undefined {
    return this.entries[this.changes.get(id)?.position ?? -1]?.book;
  }

  /** Putting these in turn makes the same index again. */
  all(): Change[] {
    return Array.from(this.changes.values(), ({ change }) => change);
  }

  /** Undefined unless a book has that blob as its cover. */
  coverType(hash: string): string | undefined {
    return this.covers.get(hash)?.mediaType;
  }

  uses(hash: string): boolean {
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
    const words = searchWords(selection.search ?? '');
    const found: Entry[] = [];
    this.sketches.forCandidates(words, (position) => {
      const entry = this.entries[position];
      if (entry && words.every((word) => entry.text.includes(word))) found.push(entry);
    });
    const filtered = (facets: FacetName[]): Entry[] =>
      facets.reduce((entries, name) => {
        const value = selection[name];
        if (!value) return entries;
        const term = this.facets[name].termOf(value);
        return entries.filter(({ terms }) => terms[name].includes(term));
      }, found);
    const matches = filtered(FACET_NAMES);
    return {
      total: matches.length,
      page: (order, limit, after) => {
        const isMatch = new Uint8Array(this.entries.length);
        for (const { position } of matches) isMatch[position] = 1;
        const taken = this.ordering(order).take(limit + 1, after, (position) => isMatch[position] === 1);
        const books = taken.slice(0, limit).map((place) => ({ book: place.item.book, place }));
        return { books, more: taken.length > limit };
      },
      commonest: (facet, limit) =>
        this.facets[facet].commonest(filtered(FACET_NAMES.filter((other) => other !== facet)), limit),
    };
  }

  private ordering(order: Order): Ordering<Entry> {
    let ordering = this.orderings.get(order);
    if (!ordering) {
      const entries = this.entries.filter((entry) => entry !== undefined);
      this.orderings.set(order, (ordering = new Ordering(order, entries)));
    }
    return ordering;
  }

  private entryOf(book: BookRecord, position: number): Entry {
    const { author, subject, language } = this.facets;
    return {
      book,
      position,
      isCurrent: true,
      text: searchText([book.title, ...book.creators, ...book.subjects, ...book.otherNames]),
      terms: { author: author.learn(book), subject: subject.learn(book), language: language.learn(book) },
    };
  }

  private countBlobs({ blob, cover }: BookRecord, change: number): void {
    const users = (this.bodies.get(blob) ?? 0) + change;
    if (users === 0) this.bodies.delete(blob);
    else this.bodies.set(blob, users);
    if (!cover) return;
    const books = (this.covers.get(cover.blob)?.books ?? 0) + change;
    if (books === 0) this.covers.delete(cover.blob);
    else this.covers.set(cover.blob, { mediaType: cover.mediaType, books });
  }
}
