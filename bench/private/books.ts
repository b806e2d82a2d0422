// A catalogue with the sizes and the authors of a real one.
import assert from 'node:assert/strict';
import type { Session } from '@rainforest/client';
import { makeJpeg } from '@rainforest/ebook/testing';
import { bookNumbered, detailsOf, randomFrom } from '../scale/books.ts';

const MEDIAN_BYTES = 350_000;
/** Of the size's logarithm. One book in eleven is then over 1 MiB. */
const SPREAD = 0.8;
const AUTHORS = 2500;
/** A pack holds this many, so each has its full size, but the API need not make thousands of thumbnails. */
const COVERS = 64;
const AT_ONCE = 250;

const covers: Uint8Array[] = [];

function realisticBook(number: number): ReturnType<typeof bookNumbered> {
  const random = randomFrom(-1 - number);
  const normal = Math.sqrt(-2 * Math.log(1 - random())) * Math.cos(2 * Math.PI * random());
  return bookNumbered(number, {
    size: Math.round(MEDIAN_BYTES * Math.exp(SPREAD * normal)),
    // A few have written dozens of books, and most one or two.
    creators: detailsOf(Math.floor(AUTHORS * random() ** 2)).creators,
    cover: (covers[number % COVERS] ??= makeJpeg(number % COVERS, 300, 450)),
  });
}

/** Returns the ids. */
export async function addBooks(librarian: Session, from: number, to: number): Promise<string[]> {
  const ids: string[] = [];
  for (let start = from; start < to; start += AT_ONCE) {
    const files = Array.from({ length: Math.min(AT_ONCE, to - start) }, (_, at) => realisticBook(start + at));
    for (const result of await librarian.books.add(files)) {
      assert.ok('id' in result && result.change === 'added', JSON.stringify(result));
      ids.push(result.id);
    }
    console.error(`Adding: ${start + files.length} of ${to} books`);
  }
  return ids;
}
