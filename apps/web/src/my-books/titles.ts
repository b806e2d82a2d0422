// Her lists go by the ids that books had when she met them. The catalogue says which title each belongs to now.
import type { Book, BookFormat, BookSummary } from '@rainforest/client';
import { ignoring } from '@rainforest/protocol/errors';
import { keepPreviousData } from '@tanstack/react-query';
import { readLink } from '../catalogue/books/links.ts';
import type { Catalogue } from '../session/library/catalogue.ts';
import { useLookup } from '../session/library/queries.ts';
import { change } from './sync.ts';

/** One title on one of her lists. */
export interface Card<Entry extends BookSummary> extends BookSummary {
  /** Undefined for a withdrawn title, and while the catalogue has not answered. */
  book: Book | undefined;
  /** All that the list has of the title, in its order. */
  entries: [Entry, ...Entry[]];
}

async function titlesOf(catalogue: Catalogue, ids: string[]): Promise<Record<string, Book | undefined>> {
  const titles = new Map<string, Book | undefined>();
  for (const book of await catalogue.booksById(ids)) {
    for (const { id } of [book, ...book.files]) titles.set(id, book);
  }
  // A title does not list the ids that it has inherited.
  for (const id of ids.filter((each) => !titles.has(each))) {
    titles.set(id, await catalogue.book(id).catch(ignoring('NOT_FOUND', 'BAD_INPUT')));
  }
  return Object.fromEntries(titles);
}

export function useCards<Entry extends BookSummary>(entries: Entry[]): Card<Entry>[] {
  const ids = entries.map(({ id }) => id).sort();
  const { data: titles } = useLookup(['titles', ids], (catalogue) => titlesOf(catalogue, ids), {
    placeholderData: keepPreviousData,
  });
  const cards = new Map<string, Card<Entry>>();
  for (const entry of entries) {
    const book = titles?.[entry.id];
    const { id, title, creators, coverUrl } = book ?? entry;
    if (!cards.get(id)?.entries.push(entry))
      cards.set(id, { id, title, creators, coverUrl, book, entries: [entry] });
  }
  return [...cards.values()];
}

/** Of the file that an entry is about, where its title has others to tell it from. */
export function formatOf(book: Book | undefined, entry: BookSummary): BookFormat | undefined {
  return book && book.files.length > 1 ? book.files.find(({ id }) => id === entry.id)?.format : undefined;
}

export function takeOffList({ entries }: Card<BookSummary>): Promise<void> {
  return change(async (reading) => {
    for (const { id } of entries) await reading.removeFromList(id);
  });
}

export function forgetPlaces({ entries }: Card<BookSummary>): Promise<void> {
  return change(async (reading) => {
    for (const { id } of entries) await reading.forgetPosition(id);
  });
}

/** Leads to the file of the card's first entry. */
export const readLinkOf = ({ id, book, entries }: Card<BookSummary>): string =>
  readLink(id, formatOf(book, entries[0]));
