// One library through a founding and an import that are cut off, proxies that are set up wrongly, and a restore.
import assert from 'node:assert/strict';
import { spawn } from 'node:child_process';
import { randomBytes } from 'node:crypto';
import { once } from 'node:events';
import { cpSync, globSync, mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { createServer } from 'node:https';
import { join as joinPath } from 'node:path';
import { after, test } from 'node:test';
import { Library } from '@rainforest/client';
import { makeEpub } from '@rainforest/ebook/testing';
import { memoryStore } from '../../packages/client/test/support/memory-store.js';
import { addBook, bookFile, writeBook } from '../support/books.js';
import { errorOf, person } from '../support/command.js';
import { startFaultyProxy } from '../support/faulty-proxy.js';
import { CUT, hideSuccessOf, startProxy } from '../support/proxy.js';
import { scratchPath } from '../support/scratch.js';
import { emptyProfile, join, PASSPHRASE, signIn } from '../support/sdk.js';
import { COMMAND, startLibrary } from '../support/server.js';

let library = await startLibrary();
const proxy = await startProxy(() => library.url);
after(() => Promise.all([proxy.stop(), library.stop()]));
const { url } = proxy;
const librarian = person(() => url);
const via = (address, more) => ({ env: { RAINFOREST_URL: address, ...more } });
const noise = (size) => ({ files: { 'OEBPS/noise.bin': randomBytes(size) } });
let founder;

test('a setup that is killed after its commit is taken up, and shows the phrase once it can', async () => {
  const setup = (name, code = '') => ['setup', '--code', code, '--name', name, '--price', '9.99'];
  const env = {
    ...process.env,
    RAINFOREST_URL: url,
    RAINFOREST_PROFILE: librarian.profile,
    RAINFOREST_PASSPHRASE: PASSPHRASE,
  };
  const first = spawn(process.execPath, [COMMAND, ...setup('Canopy Books', library.setupCode)], { env });
  let second;
  proxy.intercept = async ({ name, forward }) => {
    if (name !== 'found') return undefined;
    proxy.intercept = undefined;
    await forward();
    second = await librarian.call(setup('Canopy Books'));
    first.kill('SIGKILL');
    return CUT;
  };
  await once(first, 'close');
  assert.match(second.stderr, /Another attempt to join is running/);
  await librarian.refused(['status'], 'NOT_FOUND', /interrupted.*Repeat it/);

  const unread = spawn(process.execPath, [COMMAND, ...setup('Canopy Books')], { env });
  unread.stdout.destroy();
  await once(unread, 'close');

  const { stdout, stderr } = await librarian.call([...setup('Another Name'), '--json']);
  assert.match(stderr, /earlier attempt had founded the library, as Canopy Books/);
  const { account, phrase } = JSON.parse(stdout);
  founder = { account, phrase, session: await signIn(url, { phrase }) };
  assert.deepEqual((await librarian.run(['status'])).roles, ['reader', 'librarian', 'treasurer']);
  await librarian.refused(setup('Canopy Books'), 'CONFLICT', /already holds account/);
});

test('an import that is cut off says what became of each row, and a second run finishes it', async (t) => {
  const folder = scratchPath('import');
  mkdirSync(folder);
  const names = ['text.epub', 'large-1.epub', 'large-2.epub', 'large-3.epub', 'large-4.epub'];
  writeFileSync(joinPath(folder, names[0]), 'no book');
  for (const name of names.slice(1))
    writeFileSync(
      joinPath(folder, name),
      await makeEpub({ title: name.replace('.epub', ''), ...noise(2_200_000) }),
    );
  const csv = joinPath(folder, 'books.csv');
  writeFileSync(csv, ['file', ...names].join('\n'));

  // A slow line, so that the first books commit before the last are sent.
  const line = await startProxy(library.url);
  t.after(line.stop);
  line.intercept = async ({ name, forward }) => {
    if (name === 'getUploadGrant') await new Promise((resolve) => setTimeout(resolve, 2100));
    if (name !== 'addBooks') return undefined;
    await forward();
    line.stop();
    return CUT;
  };
  const cut = await librarian.refused(
    ['import', csv],
    'UNAVAILABLE',
    /1 refused, \d unknown, \d not tried/,
    via(line.url),
  );
  const rows = JSON.parse(cut.stdout);
  assert.equal(rows[0].outcome, 'refused');
  const { books } = await new Library(url).books();
  assert.ok(books.length > 0);
  for (const { file, outcome } of rows.slice(1))
    assert.equal(outcome, books.some(({ title }) => `${title}.epub` === file) ? 'unknown' : 'untried', file);

  const again = JSON.parse((await librarian.call(['import', csv, '--json'])).stdout);
  assert.deepEqual(
    again.slice(1).map(({ change }) => change),
    rows.slice(1).map(({ outcome }) => (outcome === 'unknown' ? 'unchanged' : 'added')),
  );
});

test('a book whose commit got no answer counts as added once the catalogue has it', async (t) => {
  t.after(() => (proxy.intercept = undefined));
  hideSuccessOf(proxy, 'addBooks');
  const [result] = await founder.session.books.add([
    bookFile('a.epub', await makeEpub({ title: 'Unanswered' })),
  ]);
  assert.deepEqual([result.title, result.duplicate], ['Unanswered', false]);
});

test('a fault of the device is not blamed on the file, and a fault of the file is', async (t) => {
  const file = bookFile('sound.epub', await makeEpub({ title: 'Sound' }));
  const gone = { ...file, read: () => Promise.reject(new Error('gone')) };
  const { encrypt } = crypto.subtle;
  const failing = t.mock.method(crypto.subtle, 'encrypt', (input, key, plain) =>
    plain.length === file.size
      ? Promise.reject(new RangeError('Out of memory'))
      : encrypt.call(crypto.subtle, input, key, plain),
  );
  const results = await founder.session.books.add([file, gone]);
  assert.deepEqual(
    results.map(({ outcome, error }) => [outcome, error.code]),
    [
      ['untried', 'INTERNAL'],
      ['refused', 'BAD_INPUT'],
    ],
  );
  failing.mock.restore();
  assert.equal((await founder.session.books.add([file]))[0].duplicate, false);
});

test('the command names a 413, a dropped Range, a sub-path and an untrusted certificate', async (t) => {
  const behind = async (faults) => {
    const faulty = await startFaultyProxy(library.url, faults);
    t.after(faulty.stop);
    return faulty.url;
  };
  const path = await writeBook({ title: 'Heavy', ...noise(9_000_000) });
  const { stdout } = await librarian.refused(
    ['add', path],
    'TOO_LARGE',
    /proxy.*413/,
    via(await behind({ maxBody: 2 ** 20 })),
  );
  assert.equal(JSON.parse(stdout)[0].outcome, 'untried');
  const [{ id }] = await librarian.run(['add', path]);
  const get = ['get', id, '--openly', '--out', scratchPath('heavy.epub')];
  await librarian.refused(
    get,
    'UNAVAILABLE',
    /drops the Range header/,
    via(await behind({ dropsRange: true })),
  );
  await librarian.refused(['status'], 'BAD_INPUT', /sub-path/, via(await behind({ subPath: '/library' })));

  // Any certificate for 127.0.0.1 will do.
  const tlsFile = (name) => joinPath(library.data, 'channel/org1/orderer/tls', name);
  const [key, cert] = ['server.key', 'server.crt'].map((name) => readFileSync(tlsFile(name)));
  const secure = await behind({ server: createServer({ key, cert }) });
  for (const args of [['status'], ['withdraw', id]])
    assert.match(
      errorOf(await librarian.call(args, via(secure))).message,
      /certificate.*NODE_EXTRA_CA_CERTS/,
    );
  await librarian.run(['status'], via(secure, { NODE_EXTRA_CA_CERTS: tlsFile('ca.crt') }));
});

test('after a restore from an older backup', async (t) => {
  const { id } = await addBook(founder.session, 'Noted');
  const book = await new Library(url).book(id);
  const note = ({ reading }, text) =>
    reading.putMark(book, { id: text, kind: 'highlight', place: 'p', excerpt: 'e', note: text });
  const syncedNotes = async ({ reading }) => {
    await reading.sync();
    return (await reading.record(id)).marks.map(({ note }) => note).sort();
  };
  async function member(amount) {
    const store = memoryStore();
    return { ...(await join(url, { founder, amount, store })), store, profile: emptyProfile(url, store) };
  }
  const [reader, staff, mover, undecided] = [
    await member(500),
    await member(),
    await member(),
    await member(),
  ];
  await founder.session.members.setRoles(staff.account, { librarian: true, treasurer: true });
  await staff.session.treasury.deposit({ account: reader.account, amount: 7, reference: 'before' });
  const backup = scratchPath('library.backup');
  await librarian.run(['backup', '--data', library.data, '--out', backup]);

  const between = await reader.profile.replaceKeys(PASSPHRASE);
  await note(between.session, 'under the keys in between');
  await between.session.reading.sync();
  const latest = await reader.profile.replaceKeys(PASSPHRASE);
  const renewed = await staff.profile.replaceKeys(PASSPHRASE);
  await renewed.session.changeAlgorithm('ML-DSA-87');
  await mover.session.changeAlgorithm('ML-DSA-44');

  await library.stop();
  const data = scratchPath('restored');
  await librarian.run(['restore', backup, '--data', data]);
  // As when the store survived.
  cpSync(joinPath(library.data, 'store/boxes'), joinPath(data, 'store/boxes'), { recursive: true });
  library = await startLibrary({ data });

  await t.test('a sync under the old keys leaves her newer boxes as they are', async () => {
    const boxes = globSync(joinPath(data, 'store/boxes/*/*'));
    const contents = () => boxes.map((path) => readFileSync(path).toString('base64'));
    const before = contents();
    assert.equal(before.length, 2);
    const old = await signIn(url, reader);
    await note(old, 'under the old keys');
    assert.deepEqual(await syncedNotes(old), ['under the old keys']);
    assert.ok(contents().join() === before.join(), 'a box was overwritten');
  });

  await t.test('a reader who replaced her keys twice has her account, money and notes again', async () => {
    await assert.rejects(signIn(url, latest), { code: 'NOT_FOUND' });
    const session = await reader.profile.unlock(PASSPHRASE);
    assert.equal((await session.status()).balance, 507);
    await assert.rejects(signIn(url, reader), { code: 'REVOKED' });
    await assert.rejects(signIn(url, between), { code: 'NOT_FOUND' });
    assert.deepEqual(await syncedNotes(await signIn(url, latest)), [
      'under the keys in between',
      'under the old keys',
    ]);
    const atRest = [...reader.store.entries.values()]
      .map((value) => value + Buffer.from(value, 'base64').toString('latin1'))
      .join();
    const oldSeed = Buffer.from(reader.session.exportSecret());
    for (const encoding of ['base64', 'latin1']) assert.ok(!atRest.includes(oldSeed.toString(encoding)));
  });

  await t.test(
    'a librarian and treasurer goes on in the session that she had, with her algorithm',
    async () => {
      const { session } = renewed;
      const [status] = await Promise.all([session.status(), addBook(session, 'After'), session.status()]);
      assert.equal(status.algorithm, 'ML-DSA-87');
      await session.treasury.deposit({ account: reader.account, amount: 7, reference: 'before' });
      await session.treasury.deposit({ account: reader.account, amount: 1, reference: 'after' });
      assert.equal((await latest.session.status()).balance, 508);
      await assert.rejects(staff.session.status(), { code: 'REVOKED' });
    },
  );

  await t.test('a change of algorithm is made again, but one that another device undid is not', async () => {
    assert.equal((await (await mover.profile.unlock(PASSPHRASE)).status()).algorithm, 'ML-DSA-44');
    await undecided.session.changeAlgorithm('ML-DSA-44');
    await (await signIn(url, undecided)).changeAlgorithm('ML-DSA-65');
    assert.equal((await (await undecided.profile.unlock(PASSPHRASE)).status()).algorithm, 'ML-DSA-65');
  });

  await t.test('a device whose keys were replaced from another stays shut out', async () => {
    const other = emptyProfile(url);
    await other.recover({ phrase: latest.phrase, passphrase: PASSPHRASE });
    await other.replaceKeys(PASSPHRASE);
    await assert.rejects((await reader.profile.unlock(PASSPHRASE)).status(), { code: 'REVOKED' });
    await reader.profile.forget();
    assert.deepEqual(await reader.store.keys('key-log'), []);
  });
});
