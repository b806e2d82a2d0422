// A library on a real S3 server, with two copies of the API behind a balancer.
import assert from 'node:assert/strict';
import { randomBytes } from 'node:crypto';
import { existsSync, readFileSync } from 'node:fs';
import { join as joinPath } from 'node:path';
import { after, test } from 'node:test';
import { claimLink, Library } from '@rainforest/client';
import { TINY_PNG } from '@rainforest/ebook/testing';
import { openStore } from '@rainforest/store';
import { testStore } from '../../packages/store/test/contract.js';
import { addBook, assertReads } from '../support/books.js';
import { person } from '../support/command.js';
import { reservePorts } from '../support/ports.js';
import { startProxy } from '../support/proxy.js';
import { startS3 } from '../support/s3.js';
import { scratchPath } from '../support/scratch.js';
import { found, join, PRICE, signIn } from '../support/sdk.js';
import { COMMAND, launch, startLibrary } from '../support/server.js';

const STORE = 's3://books/canopy';
const port = await reservePorts();
const s3 = await startS3(port);
Object.assign(process.env, s3.env);
after(() => s3.stop());

let prefixes = 0;
testStore(() => openStore(`s3://books/contract/${prefixes++}`));

test('the whole flow passes, with each request going to the other API', async (t) => {
  const library = await startLibrary({ args: ['--store', STORE] });
  const second = launch([
    COMMAND,
    'api',
    '--connection',
    joinPath(library.data, 'config', 'connection.json'),
    '--store',
    STORE,
    '--port',
    '0',
  ]);
  const apis = [library.url, await second.ready];
  let turn = 0;
  const balancer = await startProxy(() => apis[turn++ % 2]);
  t.after(() => (balancer.stop(), Promise.all([second.stop(), library.stop()])));
  const { url } = balancer;

  const founder = await found(url, library.setupCode);
  const book = await addBook(founder.session, 'In Three Parts', {
    cover: TINY_PNG,
    files: { 'OEBPS/noise.bin': randomBytes(20e6) },
  });
  const [brief, steady] = [
    await join(url, { founder, amount: 2 * PRICE }),
    await join(url, { founder, amount: 2 * PRICE }),
  ];
  await Promise.all([brief.session.subscribe(), steady.session.subscribe({ months: 2 })]);
  for (const { session } of [brief, steady]) await assertReads(session, book);
  await founder.session.rotate({ early: true });
  await assert.rejects(brief.session.openBook(book.id), { code: 'NOT_SUBSCRIBED' });
  await founder.session.books.rekey(book.id);
  await assertReads(steady.session, book);
  await brief.session.subscribe();
  await assertReads(brief.session, book);
  const record = await new Library(url).book(book.id);
  assert.deepEqual(await (await fetch(url + record.coverUrl)).bytes(), TINY_PNG);

  await steady.session.reading.addToList(record);
  await steady.session.reading.sync();
  const phone = await signIn(url, steady);
  await phone.reading.sync();
  assert.equal((await phone.reading.overview()).list[0].id, book.id);
  const { code } = await steady.session.linkDevice();
  const claims = await Promise.allSettled(apis.map((api) => claimLink(new Library(api), code)));
  assert.deepEqual(claims.map(({ status }) => status).sort(), ['fulfilled', 'rejected']);

  const operator = person(() => url);
  assert.equal(existsSync(joinPath(library.data, 'store')), false);
  assert.deepEqual((await operator.run(['check', '--data', library.data])).damaged, []);
  const [backup, data] = [scratchPath('backup'), scratchPath('restored')];
  await operator.run(['backup', '--data', library.data, '--out', backup]);
  await operator.run(['restore', backup, '--data', data]);
  for (const source of [
    ['--store', STORE],
    ['--data', data],
  ]) {
    const [{ file }] = await operator.run(['export', ...source, '--out', scratchPath('books')], {
      input: founder.phrase,
    });
    assert.ok(readFileSync(file).equals(book.bytes));
  }
});

test('wrong keys and a missing bucket are named', async () => {
  const operator = person(() => 'http://127.0.0.1');
  const exporting = (store) => ['export', '--store', store, '--out', scratchPath('books')];
  await operator.refused(exporting(STORE), 'UNAVAILABLE', /SignatureDoesNotMatch/, {
    env: { AWS_SECRET_ACCESS_KEY: 'wrong' },
  });
  await operator.refused(exporting('s3://absent'), 'UNAVAILABLE', /NoSuchBucket/);
});
