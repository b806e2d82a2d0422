import { mkdirSync, truncateSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { epubFiles, makeEpub, makeZip, publicBooks } from '@rainforest/ebook/testing';
import { scratchPath } from './scratch.js';

/** Writes files, given by path as text, bytes or a promise of them, into a new folder. */
export async function writeFolder(files) {
  const folder = join(scratchPath('chosen'), 'books');
  for (const [path, content] of Object.entries(files)) {
    mkdirSync(dirname(join(folder, path)), { recursive: true });
    writeFileSync(join(folder, path), await content);
  }
  return folder;
}

/** What the refusal of each file of `writeRefusedBooks` must say. */
export const REFUSALS = {
  'bomb.epub': /archive bomb/,
  'drm.epub': /locked with DRM/,
  'huge.epub': /larger than 2 GiB/,
  'password.epub': /locked with a password/,
};

export async function writeRefusedBooks(others = {}) {
  const folder = await writeFolder({
    'bomb.epub': makeEpub({ files: { 'spaces.txt': ' '.repeat(40 * 2 ** 20) } }),
    'drm.epub': makeEpub({ files: { 'rights.xml': '<kdrm/>' } }),
    'huge.epub': '',
    'password.epub': makeZip(epubFiles(), { password: 'secret' }),
    ...others,
  });
  // A sparse file, which takes no room.
  truncateSync(join(folder, 'huge.epub'), 2 ** 31 + 1);
  return folder;
}

export const publicPath = (path) => fileURLToPath(new URL(`../../../shared/data/${path}`, import.meta.url));

/** Every public test book, with the facts that it should be added with. */
export const PUBLIC_BOOKS = [
  'books/expected.json',
  'books/expected-pdf.json',
  'awkward-books/expected.json',
].flatMap(publicBooks);

/** What the catalogue's record says of each fact that a public book's entry states. */
export function factsOf(book, expected) {
  const names = ['title', 'creators', 'language', 'hasCover'].filter((name) => name in expected);
  return Object.fromEntries(names.map((name) => [name, book?.[name]]));
}
