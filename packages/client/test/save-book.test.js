import assert from 'node:assert/strict';
import { chmod, mkdtemp, readFile, rm, stat, writeFile } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { test } from 'node:test';
import { saveBook } from '../src/node/files.ts';

const TEXT = Buffer.from('A whole book.');
const BOOK = { size: TEXT.length, read: async (offset, length) => TEXT.subarray(offset, offset + length) };

test('a book that replaces a file keeps that file’s mode, whatever the umask', async (t) => {
  const folder = await mkdtemp(join(tmpdir(), 'rainforest-'));
  t.after(() => rm(folder, { recursive: true }));
  for (const mode of [0o600, 0o640, 0o666]) {
    const path = join(folder, `${mode}.epub`);
    await writeFile(path, 'An older file.');
    await chmod(path, mode);

    await saveBook(BOOK, path, () => undefined);
    assert.deepEqual(await readFile(path), TEXT);
    assert.equal((await stat(path)).mode & 0o777, mode);
  }
});
