// One library whose folder is copied, moved and put back, and whose store is given places that will not do.
import assert from 'node:assert/strict';
import { execFileSync } from 'node:child_process';
import { hash } from 'node:crypto';
import {
  globSync,
  mkdirSync,
  readFileSync,
  renameSync,
  rmSync,
  statSync,
  utimesSync,
  writeFileSync,
} from 'node:fs';
import { dirname, join } from 'node:path';
import { before, test } from 'node:test';
import { mockS3 } from '../../packages/store/test/mock-s3.js';
import { addBook, assertReads } from '../support/books.js';
import { person } from '../support/command.js';
import { reservePorts } from '../support/ports.js';
import { scratchPath } from '../support/scratch.js';
import { found, signIn } from '../support/sdk.js';
import { startLibrary } from '../support/server.js';

const operator = person(() => 'http://127.0.0.1');
const [store, old] = ['store', 'old'].map(scratchPath);
const cp = (...args) => execFileSync('cp', args);
const contentsOf = (folder) =>
  globSync(`${folder}/**`)
    .filter((path) => statSync(path).isFile())
    .map((path) => [path, hash('sha256', readFileSync(path))]);
const signed = new Set();
let data, founder, book;

async function checkpoint(folder) {
  const { fingerprint, index } = await operator.run(['checkpoint', '--data', folder]);
  assert.ok(!signed.has(`${fingerprint} ${index}`), 'an index was repeated');
  signed.add(`${fingerprint} ${index}`);
  return index;
}

function plantOld(path) {
  mkdirSync(dirname(path), { recursive: true });
  writeFileSync(path, 'theirs');
  utimesSync(path, 0, 0);
}

before(async () => {
  const library = await startLibrary({ args: ['--store', store] });
  data = library.data;
  founder = await found(library.url, library.setupCode);
  book = await addBook(founder.session, 'Kept');
  await library.stop();
  await checkpoint(data);
});

test('a copy serves under a new key, and leaves the original’s store as it was', async (t) => {
  const copy = scratchPath('copy');
  cp('-a', data, copy);
  for (const blob of globSync(`${store}/blobs/*/*`)) utimesSync(blob, 0, 0);
  const earlier = contentsOf(store);
  assert.equal(await checkpoint(copy), 0);
  await operator.run(['backup', '--data', copy, '--out', scratchPath('backup')]);
  const library = await startLibrary({ data: copy, args: ['--store', store] });
  t.after(() => library.stop());
  assert.match(library.output(), /this folder is a copy/);
  const session = await signIn(library.url, founder);
  await assertReads(session, book);
  await session.books.withdraw(book.id);
  await addBook(session, 'Only in the Copy');
  assert.equal(await checkpoint(copy), 1);
  assert.equal(
    await (await fetch(`${library.url}/checkpoints`)).text(),
    readFileSync(join(copy, 'checkpoints/list.jsonl'), 'utf8'),
  );
  await library.stop();
  assert.deepEqual(contentsOf(store), earlier);
  assert.equal(await checkpoint(data), 1);
});

test('signers at once take one index each', async () => {
  assert.deepEqual((await Promise.all([data, data, data].map(checkpoint))).sort(), [2, 3, 4]);
});

test('a key that is put back over the newer one never signs again, though the store goes back too', async () => {
  const oldStore = scratchPath('old store');
  cp('-a', data, old);
  cp('-a', store, oldStore);
  await checkpoint(data);
  cp('-a', `${old}/.`, data);
  cp('-a', `${oldStore}/.`, store);
  assert.equal(await checkpoint(data), 0);
});

test('nor does one that the store shows to be old, as after a snapshot is rolled back', async () => {
  const published = join(store, 'checkpoints/org1');
  writeFileSync(published, 'a later checkpoint\n', { flag: 'a' });
  const later = readFileSync(published, 'utf8');
  assert.equal(await checkpoint(data), 0);
  assert.ok(
    globSync(`${store}/checkpoints-before-restore/*`).some((path) => readFileSync(path, 'utf8') === later),
  );
});

test('a key from before bindings signs no more, in its place or in a copy', async () => {
  rmSync(join(data, 'checkpoints/binding'), { recursive: true });
  const copy = scratchPath('copy');
  cp('-r', data, copy);
  assert.deepEqual([await checkpoint(copy), await checkpoint(data)], [0, 0]);
});

test('a moved folder goes on with its store under a new key, and spares others’ files there', async (t) => {
  const theirs = ['uploads/holiday/1', 'uploads/invoice'].map((name) => join(store, name));
  theirs.forEach(plantOld);
  renameSync(data, (data = scratchPath('moved')));
  const library = await startLibrary({ data });
  t.after(() => library.stop());
  assert.match(library.output(), /new key/);
  assert.doesNotMatch(library.output(), /Copying/);
  await assertReads(await signIn(library.url, founder), book);
  assert.equal(await checkpoint(data), 0);
  for (const path of theirs) assert.equal(readFileSync(path, 'utf8'), 'theirs');

  const backup = scratchPath('backup');
  await operator.run(['backup', '--data', data, '--out', backup]);
  const restoring = (place) => ['restore', backup, '--data', scratchPath('restored'), '--store', place];
  await operator.refused(restoring(store), 'CONFLICT', /library that is running/);
  const used = scratchPath('used');
  plantOld(join(used, 'archive/keyring'));
  await operator.refused(restoring(used), 'BAD_INPUT', /is in use/);
});

test('a place that will not do is named, before anything is moved', async (t) => {
  const earlier = contentsOf(store);
  const port = String(await reservePorts());
  const serve = (place) => ['serve', '--data', data, '--port', port, '--store', place];
  const used = scratchPath('used');
  plantOld(join(used, 'uploads/invoice'));
  await operator.refused(serve(used), 'BAD_INPUT', /is in use/);
  assert.equal(contentsOf(used).length, 1);

  const { env, objects } = await mockS3(t, { ignored: ['if-match'] });
  await operator.refused(serve('s3://books'), 'BAD_INPUT', /lacks conditional writes/, { env });
  assert.equal(objects.size, 0);
  objects.set('library', readFileSync(join(store, 'library')));
  const api = ['api', '--connection', join(data, 'config/connection.json'), '--store', 's3://books'];
  await operator.refused(api, 'BAD_INPUT', /lacks conditional writes/, { env });

  const [key, cert] = ['key', 'crt'].map((kind) =>
    readFileSync(join(data, `channel/org1/peer/tls/server.${kind}`)),
  );
  await operator.refused(
    serve('s3://books'),
    'UNAVAILABLE',
    /certificate is not trusted/,
    await mockS3(t, { tls: { key, cert } }),
  );
  assert.deepEqual(contentsOf(store), earlier);
});

test('a restore takes the store over, and the folder that it replaces becomes the copy', async () => {
  const [backup, restored] = ['backup', 'restored'].map(scratchPath);
  await operator.run(['backup', '--data', data, '--out', backup]);
  await operator.run(['restore', backup, '--data', restored, '--store', store]);
  const earlier = contentsOf(store);
  await checkpoint(data);
  assert.deepEqual(contentsOf(store), earlier);
  const library = await startLibrary({ data: restored });
  await library.stop();
  assert.doesNotMatch(library.output(), /is a copy/);
});
