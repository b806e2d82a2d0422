import assert from 'node:assert/strict';
import { existsSync, writeFileSync } from 'node:fs';
import { fileURLToPath } from 'node:url';
import { makeEpub } from '@rainforest/ebook/testing';
import { scratchPath } from './scratch.js';

export const MOBY_DICK = fileURLToPath(new URL('../../../shared/data/books/moby-dick.epub', import.meta.url));

/** Writes a small book of our own, and returns its path. */
export async function writeBook(options) {
  const path = scratchPath('book.epub');
  writeFileSync(path, await makeEpub(options));
  return path;
}

/** Moby-Dick, or a generated book where the public test files are absent. `phrase` is in `chapter`. */
export async function sampleBook() {
  if (existsSync(MOBY_DICK)) {
    const phrase = 'There now is your insular city of the';
    return { path: MOBY_DICK, title: 'Moby-Dick', creator: 'Herman Melville', chapter: /Loomings/, phrase };
  }
  console.log('../shared/data/books is absent, so a generated book stands in for Moby-Dick.');
  const [title, creator, phrase] = ['The Grey Whale', 'Rainforest', 'The tide had turned before the boats'];
  const chapters = [{ title: 'Slack Water', text: `${phrase} were ready.` }];
  return {
    path: await writeBook({ title, creators: [creator], chapters }),
    title,
    creator,
    chapter: /Slack Water/,
    phrase,
  };
}

/** Adds a small book of our own, and returns its id and its bytes. */
export async function addBook(session, title, options = {}) {
  const bytes = await makeEpub({ title, ...options });
  const [added] = await session.books.add([bookFile(`${title}.epub`, bytes)]);
  if (added.error) throw Object.assign(new Error(added.error.message), { code: added.error.code });
  return { id: added.id, title, bytes: Buffer.from(bytes) };
}

/** A copy that the device has kept would prove nothing of the library, so it goes first. */
export async function assertReads(session, { id, title, bytes }) {
  await session.reading.discard(id);
  const book = await session.openBook(id);
  assert.ok(bytes.equals(await book.read(0, book.size)), `“${title}” reads as it was added`);
}

/** Bytes in memory, as the SDK takes a file. */
export function bookFile(name, bytes) {
  return {
    name,
    size: bytes.length,
    read: async (offset, length) => bytes.subarray(offset, offset + length),
  };
}
