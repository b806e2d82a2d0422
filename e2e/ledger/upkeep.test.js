// One library through what its operator meets: deaths, damage, a backup, and the loss of all but the store.
import assert from 'node:assert/strict';
import {
  cpSync,
  existsSync,
  globSync,
  mkdirSync,
  readdirSync,
  readFileSync,
  rmSync,
  writeFileSync,
} from 'node:fs';
import { basename, join as joinPath } from 'node:path';
import { after, before, test } from 'node:test';
import { setTimeout as sleep } from 'node:timers/promises';
import { Library } from '@rainforest/client';
import { TINY_PNG } from '@rainforest/ebook/testing';
import { addBook, assertReads } from '../support/books.js';
import { person } from '../support/command.js';
import { scratchPath } from '../support/scratch.js';
import { actorOf, emptyProfile, found, join, PASSPHRASE, PRICE, signIn, whenBack } from '../support/sdk.js';
import { findSecrets } from '../support/search.js';
import { launchLibrary, startLibrary } from '../support/server.js';

const operator = person(() => library.url);
const backup = scratchPath('library.backup');
const backups = scratchPath('backups');
const kept = scratchPath('checkpoints.jsonl');
const keys = { private: scratchPath('backup.key'), public: scratchPath('backup.pub') };
const books = [];
let library, founder, reader;

before(async () => {
  library = await startLibrary();
  founder = await found(library.url, library.setupCode);
  reader = await join(library.url, { founder, amount: 100_000 });
  await reader.session.subscribe({ months: 3 });
  books.push(await addBook(founder.session, 'Shelved', { cover: TINY_PNG }));
  await founder.session.rotate({ early: true });
  books.push(await addBook(founder.session, '../An Arrival: $(new)'));
});
after(() => library.stop());

async function blobPathOf({ id }, store = joinPath(library.data, 'store')) {
  const { server } = await actorOf(library.url, founder.phrase);
  const { blob } = (await server.graphql(`{ book(id: "${id}") { blob } }`, {})).book;
  return joinPath(store, 'blobs', blob.slice(0, 2), blob);
}

/** Waits until the library serves a checkpoint of that generation, and returns the last one. */
async function checkpointOf(generation, { url } = library) {
  for (const deadline = Date.now() + 60_000; Date.now() < deadline; await sleep(200)) {
    const last = JSON.parse((await (await fetch(`${url}/checkpoints`)).text()).trim().split('\n').at(-1));
    if (last.generation === generation) return last;
  }
  assert.fail(`Generation ${generation} has no checkpoint.`);
}

test('a rotation is signed', async () => {
  assert.equal((await checkpointOf(2)).number, 1);
});

for (const name of ['enclave', 'orderer', 'peer', 'api']) {
  test(`a payment that meets the death of the ${name} is made once, and the catalogue is never empty`, async () => {
    const [{ balance }, victim] = [await reader.session.status(), library.pids()[name]];
    const paying = whenBack(() => reader.session.subscribe());
    process.kill(victim, 'SIGKILL');
    assert.equal((await whenBack(() => new Library(library.url).books())).totalCount, 2);
    assert.equal((await paying).balance, balance - PRICE);
    await library.said(new RegExp(`The ${name} stopped \\(SIGKILL\\)`));
    await whenBack(() =>
      founder.session.treasury.deposit({ account: reader.account, amount: 1, reference: name }),
    );
    assert.notEqual(library.pids()[name], victim);
  });
}

test('after kill -9 of serve, the next start finds everything, and signs the rotation just before it', async () => {
  await founder.session.rotate({ sameMonth: true });
  const [{ balance }, { data, port }] = [await reader.session.status(), library];
  await library.stop('SIGKILL');
  await operator.run(['keygen', '--algorithm', 'ML-KEM-768', '--out', keys.private, '--public', keys.public]);
  const args = ['--backup-to', backups, '--backup-key', keys.public];
  library = await launchLibrary({ data, port, args, env: { RAINFOREST_PASSPHRASE: undefined } }).ready;
  assert.equal((await reader.session.status()).balance, balance);
  for (const book of books) await assertReads(reader.session, book);
  assert.equal((await checkpointOf(3)).number, 2);
});

test('audit passes either node’s blocks against a witness’s checkpoints, and names the block that was altered', async () => {
  const { fingerprint, height, index } = await operator.run(['checkpoint', '--data', library.data]);
  assert.equal(index, 2);
  assert.equal((await operator.run(['witness', '--out', kept])).added, 3);
  const auditing = (data, key = fingerprint) => [
    'audit',
    '--data',
    data,
    '--checkpoints',
    kept,
    '--key',
    key,
  ];
  const { copies } = await operator.run(auditing(library.data));
  assert.deepEqual(
    copies.map(({ of, altered }) => [of, altered]),
    [
      ['orderer', null],
      ['peer', null],
    ],
  );
  await operator.refused(auditing(library.data, '0'.repeat(64)), 'DAMAGED', /key that you did not name/);

  // A block's header names the hash of the one before, so the first checkpoint locates the block after it.
  const first = JSON.parse(readFileSync(kept, 'utf8').split('\n')[0]);
  assert.ok(first.height < height);
  const files = globSync(`${library.data}/ledger/**/blockfile_000000`);
  assert.equal(files.length, 2);
  for (const file of files) {
    const [copy, bytes] = [scratchPath('blocks'), readFileSync(file)];
    const at = bytes.indexOf(Buffer.from(first.blockHash, 'hex')) + 100;
    mkdirSync(copy);
    writeFileSync(joinPath(copy, basename(file)), bytes);
    assert.equal((await operator.run(auditing(copy))).firstAltered, null);
    writeFileSync(joinPath(copy, basename(file)), bytes.with(at, bytes[at] ^ 1));
    const { stdout } = await operator.refused(auditing(copy), 'DAMAGED', RegExp(`block ${first.height} was`));
    assert.equal(JSON.parse(stdout).firstAltered, first.height);
  }
});

test('the continuous backup to a public key restores with the private one, and with nothing else', async () => {
  const [, history] = await library.said(/The backup in (\S+) is up to date/);
  const [data, stranger, cut] = ['restored', 'stranger.key', 'cut.backup'].map(scratchPath);
  const restoring = (from, ...options) => ['restore', from, '--data', data, ...options];
  await operator.run(['keygen', '--algorithm', 'ML-KEM-768', '--out', stranger]);
  await operator.run(['backup', '--data', library.data, '--to', keys.public, '--out', cut]);
  writeFileSync(cut, readFileSync(cut).subarray(0, -1));
  await operator.refused(restoring(backups), 'BAD_INPUT', /Name the private key with --key/);
  await operator.refused(restoring(backups, '--key', stranger), 'BAD_INPUT', /stranger.key is the wrong key/);
  await operator.refused(restoring(cut, '--key', keys.private), 'DAMAGED', /damaged or incomplete/);

  await operator.run(restoring(backups, '--key', keys.private));
  const sealingKeyIn = (folder) => readFileSync(joinPath(folder, 'enclave', 'sealing-key'));
  assert.deepEqual(sealingKeyIn(data), sealingKeyIn(library.data));
  const files = new Map(globSync(`${history}/*.p*[kt]`).map((file) => [file, readFileSync(file)]));
  assert.ok(files.size > 0);
  assert.deepEqual(findSecrets({ sealing: sealingKeyIn(data), title: 'Shelved' }, files), []);
  assert.deepEqual(readdirSync(joinPath(data, 'checkpoints')), ['list.jsonl']);

  const networkFile = joinPath(data, 'network.json');
  writeFileSync(networkFile, readFileSync(networkFile, 'utf8').replace('"begun": false', '"begun": true'));
  await operator.refused(['backup', '--data', data, '--out', cut], 'CONFLICT', /network migrate/);
});

test('check names each damaged book and key, with or without the ledger', async () => {
  const check = (data = library.data) => operator.call(['check', '--data', data, '--json']);
  assert.deepEqual(JSON.parse((await check()).stdout), {
    books: 2,
    withLedger: true,
    damaged: [],
    strays: 0,
  });

  const [blob, record] = [
    await blobPathOf(books[0]),
    globSync(`${library.data}/store/archive/books/*/${books[1].id}`)[0],
  ];
  const snapshot = joinPath(library.data, 'cache', 'catalogue.snapshot');
  const sealed = joinPath(library.data, 'enclave', 'sealed-keys');
  const whole = [blob, record, sealed].map((path) => [path, readFileSync(path)]);
  mkdirSync(joinPath(library.data, 'cache'), { recursive: true });
  for (const path of [blob, record, sealed, snapshot]) writeFileSync(path, 'rot');
  const stopped = scratchPath('stopped');
  for (const part of ['network.json', 'store', 'channel', 'enclave', 'governor.key'])
    cpSync(joinPath(library.data, part), joinPath(stopped, part), { recursive: true });
  const [served, unserved] = await Promise.all([check(), check(stopped)]);
  for (const [path, bytes] of whole) writeFileSync(path, bytes);
  rmSync(snapshot);

  const named = ({ stdout }) =>
    JSON.parse(stdout)
      .damaged.map(({ part, id }) => `${part} ${id}`)
      .sort();
  const inStore = [`archive ${books[1].id}`, `blob ${books[0].id}`];
  assert.deepEqual([served.status, named(served)], [1, [...inStore, 'index undefined', 'keys undefined']]);
  assert.deepEqual([unserved.status, named(unserved)], [1, [...inStore, 'keys undefined']]);
  assert.match(served.stdout, /"title":"Shelved"/);
});

test('a backup made amid writes restores elsewhere, with all that was confirmed before it', async (t) => {
  await reader.session.reading.addToList(await new Library(library.url).book(books[0].id));
  await reader.session.reading.sync();
  const { balance } = await reader.session.status();
  let [isBackingUp, deposits] = [true, 0];
  const writing = (async () => {
    for (; isBackingUp; deposits++)
      await founder.session.treasury.deposit({ account: founder.account, amount: 1 });
  })();
  const made = await operator
    .run(['backup', '--data', library.data, '--out', backup])
    .finally(() => (isBackingUp = false));
  await writing;
  assert.equal(made.file, backup);
  assert.ok(deposits > 0);
  // The continuous backup records its time too.
  assert.ok((await new Library(library.url).lastBackupAt()) >= made.madeAt);
  const secrets = {
    title: 'Shelved',
    key: 'PRIVATE KEY',
    sealing: readFileSync(joinPath(library.data, 'enclave', 'sealing-key')),
  };
  assert.deepEqual(findSecrets(secrets, new Map([['backup', readFileSync(backup)]])), []);

  const data = scratchPath('restored');
  const { stdout } = await operator.call(['restore', backup, '--data', data]);
  assert.match(
    stdout,
    new RegExp(`as it was at ${new Date(made.madeAt).toUTCString()}[^]*Enter it again[^]*Deposits`),
  );
  const restored = await startLibrary({ data });
  t.after(() => restored.stop());
  const [her, staff] = await Promise.all([signIn(restored.url, reader), signIn(restored.url, founder)]);
  assert.equal((await her.subscribe()).balance, balance - PRICE);
  await her.reading.sync();
  assert.deepEqual(
    (await her.reading.overview()).list.map(({ id }) => id),
    [books[0].id],
  );
  await staff.rotate({ early: true });
  for (const book of books) await assertReads(her, book);
  assert.deepEqual((await operator.run(['check', '--data', data])).damaged, []);

  // It goes on from the same checkpoints as the original, which lives, and so must not have its key.
  const original = await operator.run(['checkpoint', '--data', library.data]);
  const { number, publicKey } = await checkpointOf(4, restored);
  assert.equal(number, original.number);
  assert.notEqual(publicKey, original.publicKey);
  await operator.run(['audit', '--data', data, '--key', original.fingerprint, '--key', publicKey]);
  await operator.run(['witness', '--out', kept]);
  await operator.refused(['witness', '--out', kept, '--url', restored.url], 'CONFLICT', /checkpoint 4 of/);
});

test('a wrong passphrase, a damaged backup and a folder in use are refused, and leave nothing', async () => {
  const [data, bytes] = [scratchPath('refused'), readFileSync(backup)];
  const variant = (contents) => {
    const path = scratchPath('variant');
    writeFileSync(path, contents);
    return path;
  };
  const middle = bytes.length >> 1;
  await operator.refused(['restore', backup, '--data', data], 'WRONG_PASSPHRASE', /passphrase/, {
    passphrase: 'a guess',
  });
  await operator.refused(
    ['restore', variant('a letter'), '--data', data],
    'BAD_INPUT',
    /not a Rainforest backup/,
  );
  for (const damaged of [bytes.subarray(0, -1), bytes.with(middle, bytes[middle] ^ 1)]) {
    await operator.refused(['restore', variant(damaged), '--data', data], 'DAMAGED', /damaged or incomplete/);
    assert.deepEqual(readdirSync(data), []);
  }
  await operator.refused(
    ['restore', backup, '--data', data, '--key', keys.private],
    'BAD_INPUT',
    /Leave out --key/,
  );
  await operator.refused(['restore', backup, '--data', library.data], 'CONFLICT', /in use/);
  await operator.refused(
    ['backup', '--data', data, '--out', backup],
    'NOT_FOUND',
    /not a Rainforest library/,
  );
  assert.deepEqual(readFileSync(backup), bytes);
});

test('export needs only the store, and the present keys of a present librarian', async () => {
  const [later, former] = [await join(library.url, {}), await join(library.url, {})];
  for (const { account } of [later, former])
    await founder.session.members.setRoles(account, { librarian: true, treasurer: false });
  await founder.session.members.setRoles(former.account, { librarian: false, treasurer: false });
  books.push(await addBook(founder.session, 'After a Removal'));
  const device = emptyProfile(library.url);
  await device.recover({ phrase: later.phrase, passphrase: PASSPHRASE });
  const renewed = await device.replaceKeys(PASSPHRASE);
  await renewed.session.books.rekey(books[0].id);
  await renewed.session.books.withdraw((await addBook(renewed.session, 'Withdrawn')).id);
  const withProfile = person(() => library.url);
  await withProfile.run(['recover'], { input: founder.phrase });
  const lostBlob = await blobPathOf(books[1]);
  books.push(await addBook(renewed.session, 'The Last Before the Fire'));

  await library.stop('SIGKILL');
  for (const name of readdirSync(library.data))
    if (name !== 'store') rmSync(joinPath(library.data, name), { recursive: true });
  const exporting = (out = scratchPath('exported')) => ['export', '--data', library.data, '--out', out];
  const expected = Object.fromEntries(books.map(({ id, bytes }) => [id, bytes]));
  const contents = (results) =>
    Object.fromEntries(results.map(({ id, file }) => [id, file && readFileSync(file)]));
  const out = scratchPath('exported');
  const results = await operator.run(exporting(out), { input: renewed.phrase });
  assert.deepEqual(contents(results), expected);
  assert.deepEqual(readdirSync(out).sort(), results.map(({ file }) => basename(file)).sort());
  assert.ok(existsSync(joinPath(out, `An Arrival new ${books[1].id}.epub`)));
  assert.deepEqual(contents(await withProfile.run(exporting())), expected);
  for (const { phrase } of [later, former, reader])
    await operator.refused(exporting(), 'FORBIDDEN', /librarian/, { input: phrase });

  rmSync(lostBlob);
  const partial = await withProfile.refused(
    exporting(),
    'DAMAGED',
    /1 book could not be exported.*An Arrival/,
  );
  assert.deepEqual(contents(JSON.parse(partial.stdout)), { ...expected, [books[1].id]: undefined });
});

test('a restore onto the store that survived keeps the later books, and a lost store is not replaced by an empty one', async () => {
  const [data, store] = [scratchPath('restored'), joinPath(library.data, 'store')];
  await operator.run(['restore', backup, '--data', data, '--store', store]);
  const restored = await startLibrary({ data });
  // This action waits until the archive is written anew.
  const added = await addBook(await signIn(restored.url, founder), 'After the Restore').finally(
    restored.stop,
  );
  const exported = await operator.run(['export', '--data', data, '--out', scratchPath('books')], {
    input: founder.phrase,
  });
  assert.deepEqual(exported.map(({ id }) => id).sort(), [...books, added].map(({ id }) => id).sort());

  rmSync(store, { recursive: true });
  await assert.rejects(startLibrary({ data }), /store is not at/);
  await operator.refused(['backup', '--data', data, '--out', backup], 'DAMAGED', /store is not at/);
});
