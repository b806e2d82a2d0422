// `serve --backup-to` on a library in use, through kills, a lost disk, and the loss of the whole data folder.
import assert from 'node:assert/strict';
import { existsSync, readdirSync, renameSync, rmSync } from 'node:fs';
import { after, before, test } from 'node:test';
import { setTimeout as sleep } from 'node:timers/promises';
import { Library } from '@rainforest/client';
import { addBook, assertReads } from '../support/books.js';
import { person } from '../support/command.js';
import { scratchPath } from '../support/scratch.js';
import { found, join, PASSPHRASE, signIn } from '../support/sdk.js';
import { launchLibrary, startLibrary } from '../support/server.js';

const PROMISED_MS = 60_000;
const operator = person(() => library.url);
const backups = scratchPath('backups');
const options = { args: ['--backup-to', backups], env: { RAINFOREST_PASSPHRASE: PASSPHRASE } };
let library, founder, reader, chosen;

before(async () => {
  library = await startLibrary(options);
  founder = await found(library.url, library.setupCode);
  reader = await join(library.url, { founder, amount: 5000 });
  await reader.session.subscribe();
  chosen = { at: new Date().toISOString(), balance: (await reader.session.status()).balance };
  await founder.session.treasury.deposit({ account: reader.account, amount: 1 });
});
after(() => library.stop());

async function restoreAndServe(more, serving) {
  const data = scratchPath('restored');
  const { madeAt } = await operator.run(['restore', backups, '--data', data, ...more]);
  return { ...(await startLibrary({ data, ...serving })), madeAt };
}

test('a backup disk that goes is told of, and the library serves on', async () => {
  await library.said(/The backup in \S+ is up to date/);
  renameSync(backups, `${backups}-away`);
  await library.said(/The backup to \S+ is failing. \S+ has gone/);
  assert.equal(await new Library(library.url).backupTrouble(), 'UNREACHABLE');
  assert.match(await library.metrics(), /^rainforest_backup_failing 1$/m);

  const { data, port } = library;
  await library.stop('SIGKILL');
  renameSync(`${backups}-away`, backups);
  library = await launchLibrary({ data, port, ...options }).ready;
  await library.said(/The backup in \S+ is up to date/);
  assert.equal(await new Library(library.url).backupTrouble(), null);
  assert.equal(readdirSync(backups).length, 1);
});

test('the data folder is deleted under load, and the backup has every write from more than a minute before', async (t) => {
  const acknowledged = { deposits: [], books: [], listed: [] };
  let isLoaded = true;
  async function keepWriting(list, write) {
    for (let number = 0; isLoaded; number++, await sleep(100)) {
      try {
        list.push({ value: await write(number), at: Date.now() });
      } catch (error) {
        if (isLoaded) throw error;
      }
    }
  }
  const { balance } = await reader.session.status();
  const lags = [];
  const load = Promise.all([
    keepWriting(lags, async () => {
      const last = await new Library(library.url).lastBackupAt();
      return Date.now() - Date.parse(last);
    }),
    keepWriting(acknowledged.deposits, () =>
      founder.session.treasury.deposit({ account: reader.account, amount: 1 }),
    ),
    keepWriting(acknowledged.books, async (number) => {
      await sleep(900);
      return addBook(founder.session, `Book ${number}`);
    }),
    keepWriting(acknowledged.listed, async (number) => {
      while (isLoaded && !acknowledged.books[number]) await sleep(100);
      const { id } = acknowledged.books[number].value;
      await reader.session.reading.addToList(await new Library(library.url).book(id));
      await reader.session.reading.sync();
      return id;
    }),
  ]);
  await Promise.race([load, sleep(PROMISED_MS + 8000)]);
  const deletedAt = Date.now();
  isLoaded = false;
  rmSync(library.data, { recursive: true, maxRetries: 10 });
  await library.stop('SIGKILL');
  assert.equal(existsSync(`${library.data}/network.json`), false);

  library = await restoreAndServe([], options);
  const her = await signIn(library.url, reader);
  await her.reading.sync();
  const deposits = (await her.status()).balance - balance;
  const listed = new Set((await her.reading.overview()).list.map(({ id }) => id));
  const books = new Set((await new Library(library.url).books({ first: 100 })).books.map(({ id }) => id));
  const lost = [
    ...acknowledged.deposits.slice(deposits),
    ...acknowledged.books.filter(({ value }) => !books.has(value.id)),
    ...acknowledged.listed.filter(({ value }) => !listed.has(value)),
  ];
  const oldest = Math.min(deletedAt, ...lost.map(({ at }) => at));
  t.diagnostic(
    `Of ${Object.values(acknowledged).flat().length} writes, ${lost.length} were lost: the oldest, ${deletedAt - oldest} ms before.`,
  );
  t.diagnostic(`The backup was at most ${Math.max(...lags.map(({ value }) => value))} ms behind.`);
  for (const [first] of Object.values(acknowledged)) assert.ok(first.at < deletedAt - PROMISED_MS);
  assert.ok(oldest >= deletedAt - PROMISED_MS);
  assert.ok(oldest >= Date.parse(library.madeAt), 'it has all that it says it has');
  for (const { value } of acknowledged.books) if (books.has(value.id)) await assertReads(her, value);
  assert.deepEqual((await operator.run(['check', '--data', library.data])).damaged, []);
});

test('a stop leaves the last write in the backup, and an earlier time restores from the earlier history', async () => {
  const staff = await signIn(library.url, founder);
  const last = await addBook(staff, 'The Last Before the Stop');
  await library.stop();
  assert.equal(readdirSync(backups).length, 2);
  const data = scratchPath('restored');
  await operator.run(['restore', backups, '--data', data]);
  const exported = await operator.run(['export', '--data', data, '--out', scratchPath('books')], {
    input: founder.phrase,
  });
  assert.ok(exported.some(({ id }) => id === last.id));

  library = await restoreAndServe(['--at', chosen.at]);
  assert.equal((await (await signIn(library.url, reader)).status()).balance, chosen.balance);
  assert.equal(
    (await operator.call(['restore', backups, '--data', data, '--at', '2999-01-01T10:00'])).status,
    2,
  );
  assert.equal(
    (await operator.call(['restore', backups, '--data', data, '--at', '2026-02-30T10:00'])).status,
    2,
  );
});
