// A library as a public server runs it: HTTPS, a store elsewhere, a backup, metrics and logs.
import assert from 'node:assert/strict';
import { execFileSync } from 'node:child_process';
import { X509Certificate } from 'node:crypto';
import { mkdirSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { after, before, test } from 'node:test';
import { setDefaultCACertificates } from 'node:tls';
import { addBook, assertReads } from '../support/books.js';
import { person } from '../support/command.js';
import { CHECKOUT } from '../support/manual.js';
import { reservePorts } from '../support/ports.js';
import { scratchPath } from '../support/scratch.js';
import { found, PASSPHRASE, signIn } from '../support/sdk.js';
import { startLibrary } from '../support/server.js';

const operator = person(() => library.url);
const [store, backups, tls] = ['store', 'backups', 'tls'].map(scratchPath);
const tlsFile = (name) => join(tls, 'site', 'peer', 'tls', name);
const fabric = (...args) => execFileSync(join(CHECKOUT, 'dist/bin/rainforest-fabric'), args);
const daysLeft = (path) =>
  (Date.parse(new X509Certificate(readFileSync(join(library.data, path))).validTo) - Date.now()) / 86_400_000;
let library, founder, book, prefix;

before(async () => {
  const first = await startLibrary();
  founder = await found(first.url, first.setupCode);
  book = await addBook(founder.session, 'Moved');
  await first.stop();

  // Any certificate for 127.0.0.1 will do.
  fabric('enrol', join(tls, 'site'), 'site', 'classical');
  setDefaultCACertificates([readFileSync(tlsFile('ca.crt'), 'utf8')]);
  fabric('renew', join(first.data, 'channel', 'org1'), 'org1', '0');
  prefix = JSON.parse(readFileSync(join(first.data, 'network.json'))).libraryId.slice(0, 16);
  mkdirSync(backups);
  for (let day = 1; day <= 8; day++) writeFileSync(join(backups, `${prefix}-2020-01-0${day}.backup`), '');
  writeFileSync(join(backups, 'by hand.backup'), '');
  library = await startLibrary({
    data: first.data,
    args: [
      '--tls-cert',
      tlsFile('server.crt'),
      '--tls-key',
      tlsFile('server.key'),
      '--store',
      store,
      '--backup-to',
      backups,
    ],
    env: { RAINFOREST_PASSPHRASE: PASSPHRASE },
  });
});
after(() => library.stop());

test('it speaks HTTPS, and reads from the store that it has moved to', async () => {
  assert.match(library.url, /^https:/);
  rmSync(join(library.data, 'store'), { recursive: true });
  await assertReads(await signIn(library.url, founder), book);
  const { headers, status } = await fetch(`${library.url}/healthz`);
  assert.equal(status, 200);
  assert.match(headers.get('strict-transport-security'), /max-age/);
  assert.equal(headers.get('x-content-type-options'), 'nosniff');
});

test('a start renews certificates that have run out, and so does the command', async () => {
  const paths = ['orderer/tls/server.crt', 'admin/tls/client.crt', 'api/msp/signcerts/api.org1-cert.pem'].map(
    (path) => `channel/org1/${path}`,
  );
  for (const path of paths) assert.ok(daysLeft(path) > 3600, path);
  assert.ok(daysLeft('channel/org1/peer/tls/ca.crt') > 36_000);
  const earlier = readFileSync(join(library.data, paths[0]), 'utf8');
  await operator.run(['network', 'renew', '--data', library.data]);
  assert.notEqual(readFileSync(join(library.data, paths[0]), 'utf8'), earlier);
});

test('it keeps a backup beside an earlier release’s daily files, with no passphrase in the API', async () => {
  const [, name] = await library.said(/The backup in .*\/(\S+) is up to date/);
  const kept = [1, 2, 3, 4, 5, 6, 7, 8].map((day) => `${prefix}-2020-01-0${day}.backup`);
  assert.deepEqual(readdirSync(backups).sort(), ['by hand.backup', name, ...kept]);
  if (process.platform === 'linux')
    assert.ok(!readFileSync(`/proc/${library.pids().api}/environ`).includes(PASSPHRASE));
  const data = scratchPath('restored');
  await operator.run(['restore', join(backups, name), '--data', data]);
  const [{ file }] = await operator.run(['export', '--data', data, '--out', scratchPath('books')], {
    input: founder.phrase,
  });
  assert.deepEqual(readFileSync(file), book.bytes);
});

test('metrics name routes and no blob', async () => {
  const metrics = await library.metrics();
  assert.match(metrics, /^rainforest_ledger_up 1$/m);
  assert.match(metrics, /^rainforest_last_backup_timestamp_seconds [1-9]/m);
  assert.match(
    metrics,
    /^rainforest_request_duration_seconds_count\{route="\/crowds\/:name\/:hash",status="200"\} [1-9]/m,
  );
  assert.doesNotMatch(metrics, /[0-9a-f]{32}/);
});

test('every line of every log is JSON', () => {
  const lines = readdirSync(join(library.data, 'logs')).flatMap((log) =>
    readFileSync(join(library.data, 'logs', log), 'utf8')
      .split('\n')
      .filter(Boolean),
  );
  assert.ok(lines.length > 0);
  for (const line of lines) assert.doesNotThrow(() => JSON.parse(line), line);
});

test('options that cannot work are refused by name', async () => {
  const port = String(await reservePorts());
  const serve = (...args) => ['serve', '--data', scratchPath('other'), '--port', port, ...args];
  await operator.refused(serve('--store', store), 'WRONG_LIBRARY', /belongs to another library/);
  await operator.refused(serve('--store', 's3://books'), 'BAD_INPUT', /AWS_ACCESS_KEY_ID/, {
    env: { AWS_ACCESS_KEY_ID: '' },
  });
  await operator.refused(serve('--backup-to', backups), 'BAD_INPUT', /RAINFOREST_PASSPHRASE/, {
    passphrase: '',
  });
  await operator.refused(
    serve('--tls-cert', tlsFile('ca.crt'), '--tls-key', tlsFile('server.key')),
    'BAD_INPUT',
    /not a certificate and its key/,
  );
  assert.equal((await operator.call(serve('--tls-cert', tlsFile('ca.crt')))).status, 2);
});
