// Which store a folder gets, with no ledger behind it. e2e/long/copies.test.js has whole libraries.
import assert from 'node:assert/strict';
import {
  cpSync,
  existsSync,
  globSync,
  lstatSync,
  mkdirSync,
  readFileSync,
  renameSync,
  rmSync,
  statSync,
  symlinkSync,
  utimesSync,
  writeFileSync,
} from 'node:fs';
import fs from 'node:fs/promises';
import { syncBuiltinESMExports } from 'node:module';
import { join } from 'node:path';
import { test } from 'node:test';
import { earlierKeyrings, openStore, putNameKey } from '@rainforest/store';
import { writeConfig } from '../src/files.ts';
import { Folder } from '../src/layout.ts';
import {
  newNetworkFile,
  requireNetworkFile,
  updateNetworkFile,
  writeNetworkFile,
} from '../src/network-file.ts';
import { settleFolder } from '../src/settle.ts';
import { programs, site } from './support.js';

const NOTES = 'boxes/ann/notes';
const copy = (from, to) => cpSync(from, to, { recursive: true, verbatimSymlinks: true });
const contentsOf = (folder) =>
  globSync(`${folder}/**`)
    .filter((path) => statSync(path).isFile())
    .map((path) => [path, readFileSync(path, 'utf8')]);

const keyringsIn = async (store) => (await earlierKeyrings(await openStore(store))).map(String).sort();

function write(folder, path, text) {
  mkdirSync(join(folder, path, '..'), { recursive: true });
  writeFileSync(join(folder, path), text);
}

/** Stands for a file system, or a user's rights, that a test cannot set up. */
function alterFs(t, name, alter) {
  const real = fs[name];
  t.mock.method(fs, name, (path, ...rest) => alter(path, () => real(path, ...rest)));
  syncBuiltinESMExports();
  t.after(() => (t.mock.restoreAll(), syncBuiltinESMExports()));
}

function failUnder(t, folder, code, ...names) {
  const fail = () => Promise.reject(Object.assign(new Error(code), { code }));
  for (const name of names)
    alterFs(t, name, (path, real) => (String(path).startsWith(folder) ? fail() : real()));
}

async function start(root, wanted, log = () => {}) {
  const [folder, network] = [new Folder(root), await requireNetworkFile(root)];
  const settled = await settleFolder({ folder, network, programs, log }, wanted);
  mkdirSync(folder.path('ledger'), { recursive: true });
  await writeConfig(folder.path('config', 'enclave.json'), { directory: folder.path('enclave') });
  return settled;
}

async function run(root, wanted) {
  const { location, leave } = await start(root, wanted);
  await leave();
  return location;
}

/** A library that has run once, with a store outside its folder. */
async function library(t, storePath = 'store') {
  const { folder } = await site(t);
  const [original, other, store] = ['original', 'other', storePath].map((name) => join(folder, name));
  mkdirSync(original);
  await writeNetworkFile(original, newNetworkFile());
  await run(original, store);
  mkdirSync(join(store, 'boxes/ann'), { recursive: true });
  writeFileSync(join(store, NOTES), 'first');
  return { folder, original, other, store };
}

/** Makes the store's keeper seem to be on another machine, where its path means nothing. */
function keptFromAfar(store) {
  const path = join(store, 'keepers/org1');
  const keeping = JSON.parse(readFileSync(path));
  writeFileSync(
    path,
    JSON.stringify({ ...keeping, folder: { machine: 'far', path: '/far/away', inode: '1-1' } }),
  );
}

async function assertParts({ other, store }) {
  const before = contentsOf(store);
  for (const wanted of [store, store, undefined])
    assert.equal(await run(other, wanted), join(other, 'store'));
  assert.equal(readFileSync(join(other, 'store', NOTES), 'utf8'), 'first');
  assert.deepEqual(contentsOf(store), before);
}

test('a copy takes a store of its own, even if it is given the original’s', async (t) => {
  const places = await library(t);
  copy(places.original, places.other);
  await assertParts(places);
  assert.equal(await run(places.original), places.store);
});

test('so does a copy of a folder that only an earlier release has run', async (t) => {
  const places = await library(t);
  for (const record of [join(places.original, 'keeper.json'), join(places.store, 'keepers')])
    rmSync(record, { recursive: true });
  copy(places.original, places.other);
  await assertParts(places);
  assert.equal(await run(places.original), places.store);
});

test('so does a copy whose store is a link', async (t) => {
  const { original, other, store } = await library(t, 'original/store');
  const linked = `${original}-disk`;
  renameSync(store, linked);
  symlinkSync(linked, store);
  await run(original);
  copy(original, other);
  await assertParts({ other, store: linked });
  assert.ok(lstatSync(join(other, 'store')).isDirectory());
});

test('a copy that is given a new place does not mark the original’s store as moved', async (t) => {
  const { folder, original, other, store } = await library(t);
  copy(original, other);
  const before = contentsOf(store);
  copy(store, join(folder, 'copied'));
  copy(original, join(folder, 'third'));
  assert.equal(await run(other, join(folder, 'new')), join(folder, 'new'));
  assert.equal(await run(join(folder, 'third'), join(folder, 'copied')), join(folder, 'copied'));
  assert.deepEqual(contentsOf(store), before);
});

test('a store that moves takes its name keys along, and a copy leaves the original’s', async (t) => {
  const { folder, original, other, store } = await library(t);
  await putNameKey(await openStore(store), Buffer.alloc(32));
  copy(original, other);
  const stores = [store, await run(other), await run(original, join(folder, 'new'))];
  assert.deepEqual(
    stores.map((cwd) => globSync('name-keys/*', { cwd }).length),
    [0, 1, 1],
  );
});

const MOVES = {
  renamed: ({ original, other }) => renameSync(original, other),
  'moved to another disk': ({ original, other }) => (
    copy(original, other),
    rmSync(original, { recursive: true })
  ),
  'moved to another machine': ({ original, other, store }) => (copy(original, other), keptFromAfar(store)),
};
for (const [how, move] of Object.entries(MOVES)) {
  test(`a folder that was ${how} goes on with its store`, async (t) => {
    const places = await library(t);
    move(places);
    assert.equal(await run(places.other), places.store);
    assert.equal(existsSync(join(places.other, 'store')), false);
  });
}

test('a store that was named inside the folder moves with it', async (t) => {
  const { original, other } = await library(t, 'original/books');
  renameSync(original, other);
  for (let starts = 0; starts < 2; starts++) assert.equal(await run(other), join(other, 'books'));
});

for (const hasStopped of [false, true]) {
  test(`on another machine, a copy of a running library parts from one that ${hasStopped ? 'has stopped' : 'runs on'}`, async (t) => {
    const places = await library(t);
    const { leave } = await start(places.original);
    copy(places.original, places.other);
    if (hasStopped) await leave();
    keptFromAfar(places.store);
    await assertParts(places);
  });
}

test('an old copy that is put back keeps the store, and the keyring of the books that it has forgotten', async (t) => {
  const { original, other, store } = await library(t);
  copy(original, other);
  await run(original);
  mkdirSync(join(store, 'archive'));
  writeFileSync(join(store, 'archive/keyring'), 'later');
  rmSync(original, { recursive: true });
  renameSync(other, original);
  assert.equal(await run(original), store);
  assert.deepEqual(await keyringsIn(store), ['later']);
});

test('a copy that replaces the original takes its store over, with the notes written meanwhile', async (t) => {
  const { original, other, store } = await library(t);
  copy(original, other);
  await run(other);
  utimesSync(join(store, NOTES), 0, 0);
  writeFileSync(join(other, 'store', NOTES), 'second');
  rmSync(original, { recursive: true });
  assert.equal(await run(other, store), store);
  assert.equal(readFileSync(join(store, NOTES), 'utf8'), 'second');
});

test('each organisation keeps the shared store, and a copy of one does not split it or mark it', async (t) => {
  const { folder, original, other, store } = await library(t);
  const partner = { address: { host: '127.0.0.1', port: 4700 }, authority: '-----BEGIN CERTIFICATE-----' };
  const network = await updateNetworkFile(original, ({ organisations }) =>
    organisations.push({ name: 'south', ...partner }),
  );
  const south = join(folder, 'south');
  mkdirSync(join(south, 'ledger'), { recursive: true });
  await writeNetworkFile(south, {
    ...network,
    organisations: [{ name: 'south' }, { name: 'org1', ...partner }],
  });
  for (const root of [south, original]) assert.equal(await run(root), store);
  copy(original, other);
  const before = contentsOf(store);
  assert.equal(await run(other), store);
  assert.deepEqual(contentsOf(store), before);
});

test('a copy at the very path of a running library, as in a second container, leaves its store alone', async (t) => {
  const { original, other, store } = await library(t);
  await start(original);
  renameSync(original, other);
  copy(other, original);
  await assertParts({ other: original, store });
});

for (const [how, move] of Object.entries(MOVES).slice(0, 2)) {
  test(`a folder that was ${how} goes on with its store, though its old place may not be looked at`, async (t) => {
    const places = await library(t);
    move(places);
    failUnder(t, places.original, 'EACCES', 'stat', 'readFile');
    assert.equal(await run(places.other), places.store);
  });
}

test('a copy parts from an original that may not be looked at, and has run since', async (t) => {
  const places = await library(t);
  copy(places.original, places.other);
  await run(places.original);
  failUnder(t, places.original, 'EACCES', 'stat', 'readFile');
  await assertParts(places);
});

test('without birth times, a folder that crashed is still itself', async (t) => {
  alterFs(t, 'stat', async (_, real) => Object.assign(await real(), { birthtimeNs: 0n }));
  const { original, store } = await library(t);
  await start(original);
  write(store, 'archive/keyring', 'present');
  assert.equal(await run(original), store);
  assert.deepEqual(await keyringsIn(store), []);
});

for (const code of ['ENOSPC', 'EROFS']) {
  test(`a library starts on a store that fails with ${code}, and says so`, async (t) => {
    const { original, store } = await library(t);
    const said = [];
    failUnder(t, store, code, 'open');
    const { location, leave } = await start(original, undefined, (line) => said.push(line));
    await leave();
    assert.equal(location, store);
    assert.match(said.join(), /Could not record this start/);
  });
}

test('a checkpoint key with no binding is retired, even where it was made', async (t) => {
  const { original } = await library(t);
  write(original, 'checkpoints/key', 'perhaps an old copy');
  await run(original);
  assert.equal(existsSync(join(original, 'checkpoints/key')), false);
});

test('a copy that replaces the original sets its keyring and checkpoints aside', async (t) => {
  const { original, other, store } = await library(t);
  copy(original, other);
  await run(other);
  for (const key of ['archive/keyring', 'archive/progress', 'checkpoints/org1']) {
    write(store, key, 'original');
    utimesSync(join(store, key), 0, 0);
    write(join(other, 'store'), key, 'copy');
  }
  write(other, 'checkpoints/list.jsonl', 'copy');
  rmSync(original, { recursive: true });
  await run(other, store);
  const textsIn = (folder) => contentsOf(join(store, folder)).map(([, text]) => text);
  assert.deepEqual(await keyringsIn(store), ['original']);
  assert.deepEqual(['checkpoints-before-restore', 'checkpoints'].map(textsIn), [['original'], ['copy']]);
  assert.equal(existsSync(join(store, 'archive/progress')), false);
});
