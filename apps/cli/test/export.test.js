import assert from 'node:assert/strict';
import { mkdtemp, readFile, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { test } from 'node:test';
import { saveSidecars } from '../src/upkeep/export.ts';

test('a book of an earlier release is exported with the details that the catalogue shows', async (t) => {
  const folder = await mkdtemp(join(tmpdir(), 'export-'));
  t.after(() => rm(folder, { recursive: true }));
  const details = { title: 'El barco', creators: ['Ann Lee'], language: 'fren', published: '0101-01-01' };
  /** @type {any} */
  const book = { id: 'a'.repeat(32), details, otherNames: ['barco, El', 'Lee, Ann'] };
  await saveSidecars(null, book, join(folder, 'book'));
  const opf = await readFile(join(folder, 'book.opf'), 'utf8');
  for (const shown of [/<dc:language>fr</, /barco, El/, /Lee, Ann/]) assert.match(opf, shown);
  assert.doesNotMatch(opf, /0101/);
});
