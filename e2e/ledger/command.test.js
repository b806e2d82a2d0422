// The whole life of a library through the built command, in order: each test goes on from the one before.
import assert from 'node:assert/strict';
import { randomBytes } from 'node:crypto';
import { once } from 'node:events';
import {
  existsSync,
  globSync,
  mkdirSync,
  readFileSync,
  readdirSync,
  renameSync,
  rmSync,
  statSync,
  writeFileSync,
} from 'node:fs';
import { createServer } from 'node:net';
import { join } from 'node:path';
import { after, before, test } from 'node:test';
import { fetchBook, fetchShelf } from '@rainforest/client/testing';
import { sampleBook, writeBook } from '../support/books.js';
import { errorOf, person, runCommand } from '../support/command.js';
import { payWithoutFunds } from '../support/overdraft.js';
import { reservePorts } from '../support/ports.js';
import { scratchPath } from '../support/scratch.js';
import { actorOf } from '../support/sdk.js';
import { startLibrary } from '../support/server.js';

let library, sample, large;
const [librarian, oneMonth, twoMonths, poor] = Array.from({ length: 4 }, () => person(() => library.url));

before(async () => {
  [library, sample] = await Promise.all([startLibrary(), sampleBook()]);
});
after(() => library.stop());

function assertFields(actual, expected) {
  assert.deepEqual(Object.fromEntries(Object.keys(expected).map((key) => [key, actual[key]])), expected);
}

/** A copy that the profile has kept would prove nothing of the library. */
function dropKeptBooks({ profile }) {
  for (const name of globSync('reading-*-{kept,piece}-*', { cwd: profile })) rmSync(join(profile, name));
}

async function assertReads(reader, book) {
  dropKeptBooks(reader);
  const out = scratchPath('out.epub');
  assert.deepEqual(await reader.run(['get', book.id, '--out', out]), { file: out });
  assert.ok(readFileSync(out).equals(readFileSync(book.path)), 'get returns the bytes that were added');
}

const assertShutOut = (reader, cause) =>
  reader.refused(['get', sample.id, '--out', scratchPath('refused.epub')], 'NOT_SUBSCRIBED', cause);

test('only the setup code founds the library, and only once', async () => {
  const setup = (code) => ['setup', '--code', code, '--name', 'Canopy Books', '--price', '9.99'];
  assert.ok(library.output().includes(`/setup/#code=${library.setupCode}`));
  await poor.refused(['register', '--name', 'Early'], 'NOT_FOUNDED', /not been founded/);
  await librarian.refused(setup('guessed'), 'FORBIDDEN', /setup code is wrong/);
  assert.deepEqual(readdirSync(librarian.profile), []);
  Object.assign(librarian, await librarian.run(setup(library.setupCode)));
  assert.equal(librarian.phrase.split(' ').length, 24);
  assert.equal(statSync(join(librarian.profile, 'vault')).mode & 0o077, 0);
  await poor.refused(setup(library.setupCode), 'CONFLICT', /founded already/);
  assertFields(await librarian.run(['status']), {
    account: librarian.account,
    roles: ['reader', 'librarian', 'treasurer'],
    balance: 0,
    subscribed: false,
    month: 1,
    paidThrough: 0,
  });
});

test('a librarian adds a book, and anyone finds it', async () => {
  const [added] = await librarian.run(['add', sample.path]);
  assertFields(added, {
    file: sample.path,
    title: sample.title,
    creators: [sample.creator],
    duplicate: false,
  });
  sample.id = added.id;
  assertFields((await librarian.run(['add', sample.path]))[0], { id: sample.id, duplicate: true });
  const found = await poor.run(['books', '--search', sample.creator.toUpperCase()]);
  assert.deepEqual(
    found.map(({ id }) => id),
    [sample.id],
  );
  assert.deepEqual(await poor.run(['books', '--search', 'no such words']), []);
  await assertReads(librarian, sample);
});

test('a file that is no book is refused by name, and the rest of its folder is added', async () => {
  const folder = scratchPath('books');
  mkdirSync(join(folder, 'inner'), { recursive: true });
  // Past one part of an upload, so that its body is sent and fetched in several.
  const made = await writeBook({ title: 'Large', files: { 'OEBPS/noise.bin': randomBytes(9_000_000) } });
  large = { path: join(folder, 'inner', 'Large.EPUB') };
  renameSync(made, large.path);
  writeFileSync(join(folder, 'broken.epub'), 'only some text');
  writeFileSync(join(folder, 'notes.txt'), 'passed over');
  const missing = join(folder, 'missing.epub');
  const { stdout } = await librarian.refused(['add', folder, missing], 'BAD_INPUT', /broken\.epub.*EPUB/);
  const results = JSON.parse(stdout);
  assert.deepEqual(
    results.map(({ file, title, error }) => [file, title ?? error.code]),
    [
      [join(folder, 'broken.epub'), 'BAD_INPUT'],
      [large.path, 'Large'],
      [missing, 'NOT_FOUND'],
    ],
  );
  large.id = results[1].id;
  assert.equal((await librarian.run(['books'])).length, 2);
});

test('readers register and get deposits', async () => {
  for (const [reader, amount] of [
    [oneMonth, '25'],
    [twoMonths, '$20.00'],
    [poor, '9,98'],
  ]) {
    Object.assign(reader, await reader.run(['register', '--name', 'A Reader']));
    await librarian.run(['deposit', reader.account.replace('-', ' '), amount]);
  }
  const referenced = ['deposit', oneMonth.account, '0.50', '--reference', 'receipt 7'];
  const first = await librarian.run(referenced);
  assertFields(await librarian.run(referenced), { deposit: first.deposit, amount: 50, repeated: true });
  assertFields(await oneMonth.run(['status']), { roles: ['reader'], balance: 2550, subscribed: false });
  await assertShutOut(oneMonth, /no subscription/);
});

test('mistakes name their cause and change nothing', async () => {
  const mistyped = oneMonth.account.replace(/\d$/, (digit) => (Number(digit) + 1) % 10);
  await librarian.refused(['deposit', mistyped, '5'], 'BAD_INPUT', /mistyped/);
  await librarian.refused(['deposit', oneMonth.account, '1,000'], 'BAD_INPUT', /ambiguous/);
  await oneMonth.refused(['deposit', oneMonth.account, '5'], 'FORBIDDEN', /treasurer/);
  await oneMonth.refused(['add', sample.path], 'FORBIDDEN', /librarian/);
  await oneMonth.refused(['subscribe'], 'WRONG_PASSPHRASE', /passphrase is wrong/, { passphrase: 'another' });
  await oneMonth.refused(['register', '--name', 'Again'], 'CONFLICT', /already holds account/);
  await librarian.refused(['get', 'f'.repeat(32), '--out', scratchPath('none')], 'NOT_FOUND', /no book/);
  await person(() => library.url).refused(['status'], 'NOT_FOUND', /no account yet/);
  assertFields(await oneMonth.run(['status']), { account: oneMonth.account, balance: 2550, paidThrough: 0 });
});

test('a wrong call has status 2', async () => {
  for (const args of [[], ['borrow'], ['register'], ['subscribe', '--months', '0'], ['status', '--colour']]) {
    const result = await oneMonth.call([...args, '--json']);
    assert.deepEqual([result.status, result.stdout, errorOf(result).code], [2, '', 'BAD_INPUT']);
  }
});

test('subscribers pay and read', async () => {
  assertFields(await oneMonth.run(['subscribe']), { balance: 1551, subscribed: true, paidThrough: 1 });
  assertFields(await twoMonths.run(['subscribe', '--months', '2']), { balance: 2, paidThrough: 2 });
  await assertReads(oneMonth, sample);
  await assertReads(twoMonths, large);
});

test('too little money cannot pay, even without the client’s own check', async () => {
  await poor.refused(
    ['subscribe'],
    'INSUFFICIENT_FUNDS',
    /costs \$9\.99.*balance is \$9\.98\. Account \d{4}-\d{4} needs \$0\.01 more/,
  );
  const attempt = () => payWithoutFunds({ url: library.url, phrase: poor.phrase });
  await assert.rejects(attempt, { code: 'INSUFFICIENT_FUNDS', message: /proof/ });
  assertFields(await poor.run(['status']), { balance: 998, subscribed: false });
  await assertShutOut(poor, /no subscription/);
  // One cent more, and the very same code pays: it was the missing money that the enclave refused.
  await librarian.run(['deposit', poor.account, '0.01']);
  assert.equal((await attempt()).paidThrough, 1);
});

test('a rotation shuts out the reader who did not renew, until she does', async () => {
  assertFields(await librarian.run(['rotate', '--if-due']), { month: 1, shelves: 0 });
  assertFields(await librarian.run(['rotate', '--early']), { month: 2, shelves: 1 });
  await assertShutOut(oneMonth, /has ended/);
  await assertReads(twoMonths, sample);
  assertFields(await oneMonth.run(['subscribe']), {
    balance: 552,
    subscribed: true,
    month: 2,
    paidThrough: 2,
  });
  await assertReads(oneMonth, sample);
});

test('three rotations update the shelf, and the fifth refreshes it', async () => {
  const actor = await actorOf(library.url, librarian.phrase);
  const hops = async () => (await fetchShelf(actor.server, await actor.pass.refresh(), 0)).ciphertext[3];
  await librarian.run(['deposit', twoMonths.account, '39.96']);
  assertFields(await twoMonths.run(['subscribe', '--months', '4']), { balance: 2, paidThrough: 6 });
  assert.equal(await hops(), 0);
  for (const [month, expectedHops] of [
    [3, 1],
    [4, 2],
    [5, 3],
    [6, 0],
  ]) {
    assertFields(await librarian.run(['rotate', '--early']), { month, shelves: 1 });
    assert.equal(await hops(), expectedHops);
    await assertReads(twoMonths, sample);
  }
  assertFields(await librarian.run(['rotate', '--same-month']), { month: 6, shelves: 1 });
  await assertReads(twoMonths, large);
});

test('a folder in use and a busy port are refused', async () => {
  const serve = async (data, port) => {
    const result = await runCommand(['serve', '--data', data, '--port', port]);
    assert.equal(result.status, 1);
    return errorOf(result).message;
  };
  assert.match(await serve(library.data, await reservePorts()), /in use/);
  const squatter = createServer().listen(0, '127.0.0.1');
  await once(squatter, 'listening');
  const [{ port }, unused] = [squatter.address(), scratchPath('unused')];
  assert.match(await serve(unused, port).finally(() => squatter.close()), new RegExp(`${port}.*in use`));
  assert.ok(!existsSync(unused));
  await assertReads(twoMonths, sample);
});

test('everything is as it was after a restart from a moved folder on another port', async () => {
  const { data } = library;
  const pids = JSON.parse(readFileSync(join(data, 'pids.json')));
  assert.deepEqual(Object.keys(pids).sort(), ['api', 'enclave', 'orderer', 'peer']);
  assert.equal(await library.stop(), 0);
  for (const pid of Object.values(pids)) assert.throws(() => process.kill(pid, 0), { code: 'ESRCH' });
  await twoMonths.refused(['status'], 'UNAVAILABLE', /unreachable/);

  const moved = scratchPath('moved folder');
  renameSync(data, moved);
  library = await startLibrary({ data: moved });
  assert.equal(library.setupCode, undefined);
  assertFields(await twoMonths.run(['status']), { balance: 2, month: 6, paidThrough: 6 });
  await assertReads(twoMonths, sample);
  await assertShutOut(oneMonth, /has ended/);
  assertFields(await librarian.run(['rotate', '--same-month']), { month: 6, shelves: 1 });
});

test('the phrase alone recovers an account, with its money', async () => {
  const device = person(() => library.url);
  const words = oneMonth.phrase.split(' ');
  const misspelt = { input: words.with(4, 'zzzz').join(' ') };
  const { stderr } = await device.refused(['recover'], 'BAD_INPUT', /Word 5 .* misspelt/, misspelt);
  assert.ok(!stderr.includes('zzzz'));
  await device.refused(['recover'], 'NOT_FOUND', /No account/, { input: `${'abandon '.repeat(23)}art` });

  const asWrittenDown = words.map((word, i) => `${i + 1}. ${word.toUpperCase()}\r\n`).join('');
  assert.deepEqual(await device.run(['recover'], { input: asWrittenDown }), { account: oneMonth.account });
  await librarian.run(['deposit', oneMonth.account, '4.47']);
  assertFields(await device.run(['subscribe']), { balance: 0, subscribed: true, paidThrough: 6 });
  await assertReads(device, sample);
});

test('a damaged blob is named, and replaces no file', async () => {
  const [{ blob }] = (await fetchBook((await actorOf(library.url, librarian.phrase)).server, large.id)).files;
  const path = join(library.data, 'store', 'blobs', blob.slice(0, 2), blob);
  const whole = readFileSync(path);
  const folder = scratchPath('out');
  const out = join(folder, 'kept.epub');
  mkdirSync(folder);
  writeFileSync(out, 'an earlier file');
  dropKeptBooks(twoMonths);
  for (const damaged of [whole.with(8_000_000, whole[8_000_000] ^ 1), whole.subarray(0, 1_000_000)]) {
    writeFileSync(path, damaged);
    await twoMonths.refused(['get', large.id, '--out', out], 'DAMAGED', /damaged/);
    assert.deepEqual([readdirSync(folder), readFileSync(out, 'utf8')], [['kept.epub'], 'an earlier file']);
  }
});
