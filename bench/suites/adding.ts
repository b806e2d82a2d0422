// Adding a folder of books with the built command, beside Calibre's.
import assert from 'node:assert/strict';
import { execFileSync, spawnSync } from 'node:child_process';
import { globSync, mkdirSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { makeJpeg } from '@rainforest/ebook/testing';
import { person } from '../../e2e/support/command.js';
import { scratchPath } from '../../e2e/support/scratch.js';
import { bookNumbered } from '../scale/books.ts';
import { type Figure, interleave, median, ratio, timeOf } from '../support/figures.ts';
import { withLibrary } from '../support/library.ts';

const BOOKS = 1000;
const BOOK_BYTES = 300_000;
const ROUNDS = 3;

export async function measure(): Promise<Figure[]> {
  if (spawnSync('calibredb', ['--version']).error) throw new Error('This suite needs Calibre’s `calibredb`.');
  const root = scratchPath('books');
  const first = writeBooks(root, 0);
  const times = await interleave('Adding', ROUNDS, {
    ours: () => addWithOurs(first, BOOKS),
    calibre: () => addWithCalibre(first),
  });
  for (let thousand = 1; thousand < 10; thousand++) writeBooks(root, thousand);
  const ours = median('addMs', `${BOOKS} books of 300 KB with covers, by the command`, times.ours);
  return [
    ratio(
      'addRatio',
      'our time over Calibre’s',
      ours,
      median('calibreAddMs', 'the same by calibredb', times.calibre),
    ),
    ratio(
      'tenfoldRatio',
      'the time for ten times as many',
      median('tenfoldAddMs', `${10 * BOOKS} such books`, [await addWithOurs(root, 10 * BOOKS)]),
      ours,
    ),
  ];
}

function writeBooks(root: string, thousand: number): string {
  const folder = join(root, String(thousand));
  mkdirSync(folder, { recursive: true });
  const picture = makeJpeg(thousand, 600, 900);
  for (let number = thousand * BOOKS; number < (thousand + 1) * BOOKS; number++) {
    // A comment makes each cover a file of its own.
    const comment = Buffer.from(`\xff\xfe\0\x0a${String(number).padStart(8)}`, 'latin1');
    const cover = Buffer.concat([picture.subarray(0, -2), comment, picture.subarray(-2)]);
    const { name, bytes } = bookNumbered(number, { size: BOOK_BYTES, cover });
    writeFileSync(join(folder, name), bytes);
  }
  return folder;
}

/** Into a new library, from the command's start to its end. */
async function addWithOurs(folder: string, books: number): Promise<number> {
  const { time, data } = await withLibrary(async ({ url, setupCode, data }) => {
    const librarian = person(() => url);
    await librarian.run(['setup', '--code', setupCode, '--name', 'Canopy Books', '--price', '9.99']);
    let added: { change: string; hasCover: boolean }[] = [];
    const time = await timeOf(async () => (added = (await librarian.run(['add', folder])) as typeof added));
    assert.equal(added.filter(({ change, hasCover }) => change === 'added' && hasCover).length, books);
    return { time, data };
  });
  rmSync(data, { recursive: true });
  return time;
}

async function addWithCalibre(folder: string): Promise<number> {
  const library = scratchPath('calibre');
  const env = { ...process.env, CALIBRE_CONFIG_DIRECTORY: `${library}-settings` };
  const calibredb = (...args: string[]): Buffer =>
    execFileSync('calibredb', [...args, '--with-library', library], { env });
  // This makes the empty library, which is not timed for us either.
  calibredb('list');
  const time = await timeOf(() => calibredb('add', '--recurse', '--duplicates', folder));
  assert.equal(globSync('*/*/cover.jpg', { cwd: library }).length, BOOKS);
  rmSync(library, { recursive: true });
  return time;
}
