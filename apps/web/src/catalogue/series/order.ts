// What follows from the order of a series. Every list of books here is in that order.
import type { Book } from '@rainforest/client';
import { fold } from '@rainforest/protocol/search-words';

/**
 * The book with the next higher number. Where several have that number, it is the one most like this book.
 * A book without a number neither has a next one nor is one.
 */
export function nextAfter(book: Book, series: Book[]): Book | undefined {
  const { seriesIndex: number } = book;
  if (number === null) return undefined;
  const later = series.filter(({ seriesIndex }) => seriesIndex !== null && seriesIndex > number);
  const likeness = ({ creators, language, format }: Book): number =>
    4 * Number(creators[0] === book.creators[0]) +
    2 * Number(language === book.language) +
    Number(format === book.format);
  return later
    .filter(({ seriesIndex }) => seriesIndex === later[0]?.seriesIndex)
    .sort((a, b) => likeness(b) - likeness(a))[0];
}

/** For each series, the book after the one that she finished last, passing over a number that she has started. */
export function nextToRead(started: { id: string; isFinished: boolean }[], allSeries: Book[][]): Book[] {
  const startedIds = new Set(started.map(({ id }) => id));
  const offers = new Map<Book[], Book>();
  for (const { id } of started.filter(({ isFinished }) => isFinished)) {
    const series = allSeries.find((books) => books.some((book) => book.id === id));
    const finished = series?.find((book) => book.id === id);
    if (!series || !finished || offers.has(series)) continue;
    const next = nextAfter(finished, series);
    if (next && !series.some((book) => book.seriesIndex === next.seriesIndex && startedIds.has(book.id))) {
      offers.set(series, next);
    }
  }
  return [...offers.values()];
}

/** The books of no series come under null. Names are compared as the catalogue's filter compares them. */
export function bySeries(books: Book[]): { series: string | null; books: Book[] }[] {
  const groups = new Map<string | null, { series: string | null; books: Book[] }>();
  for (const book of books) {
    const key = book.series && fold(book.series).replace(/[\s.]/g, '');
    if (!groups.get(key)?.books.push(book)) groups.set(key, { series: book.series, books: [book] });
  }
  return [...groups.values()];
}
