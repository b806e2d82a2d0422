// A comic, through the built command.
import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { basename } from 'node:path';
import { test } from 'node:test';
import { Library } from '@rainforest/client';
import { makeComic } from '@rainforest/ebook/testing';
import { writeFolder } from '../support/book-folders.js';
import { person } from '../support/command.js';
import { scratchPath } from '../support/scratch.js';
import { found } from '../support/sdk.js';
import { startLibrary } from '../support/server.js';

test('a comic in a folder is added, listed, fetched and exported', async (context) => {
  const server = await startLibrary();
  context.after(() => server.stop());
  const librarian = person(() => server.url);
  await librarian.run(['recover'], { input: (await found(server.url, server.setupCode)).phrase });
  const bytes = Buffer.from(await makeComic({ info: '<Series>Reeds</Series><Number>2</Number>' }));
  const folder = await writeFolder({ 'a.CBZ': bytes, 'b.cbz': 'Rar!\x1a\x07\0' });

  const { stdout } = await librarian.refused(['add', folder], 'BAD_INPUT', /RAR archive/);
  const [{ id }] = JSON.parse(stdout);
  const { title, format, series, seriesIndex, hasCover } = await new Library(server.url).book(id);
  assert.deepEqual([title, format, series, seriesIndex, hasCover], ['Reeds #2', 'CBZ', 'Reeds', 2, true]);
  const { file } = await librarian.run(['get', id, '--out', scratchPath('copy.cbz')]);
  assert.deepEqual(readFileSync(file), bytes);

  await server.stop();
  const [exported] = await librarian.run(['export', '--data', server.data, '--out', scratchPath('out')]);
  assert.equal(basename(exported.file), `Reeds 2 ${id}.cbz`);
  assert.deepEqual(readFileSync(exported.file), bytes);
});
