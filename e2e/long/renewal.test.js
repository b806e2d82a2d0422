// A library whose certificates near their end while it runs.
import assert from 'node:assert/strict';
import { execFileSync } from 'node:child_process';
import { X509Certificate } from 'node:crypto';
import { once } from 'node:events';
import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { test } from 'node:test';
import { connect } from 'node:tls';
import { DAY, HOUR, movableClock } from '../support/clock.js';
import { CHECKOUT } from '../support/manual.js';
import { scratchPath } from '../support/scratch.js';
import { found, join as register } from '../support/sdk.js';
import { launch, startLibrary } from '../support/server.js';
import { until } from '../support/until.js';

const isRenewed = ({ validTo }) => Date.parse(validTo) > Date.now() + 3600 * DAY;
const read = (...path) => readFileSync(join(...path), 'utf8');

async function certificateAt(port, ca, servername) {
  const socket = connect({ host: '127.0.0.1', port, ca, servername, ALPNProtocols: ['h2'] });
  await once(socket, 'secureConnect');
  const certificate = socket.getPeerX509Certificate();
  socket
    .on('error', () => {})
    .end()
    .destroySoon();
  return certificate;
}

test('certificates renew with no restart, and the nodes and every copy of the API take them up', async (t) => {
  const clock = await movableClock();
  const library = await startLibrary(clock.server);
  t.after(() => library.stop());
  const { data, port, url } = library;
  await found(url, library.setupCode);
  const lastFor = (days) =>
    execFileSync(join(CHECKOUT, 'dist/bin/rainforest-fabric'), [
      'renew',
      join(data, 'channel/org1'),
      'org1',
      days,
    ]);
  const ca = read(data, 'channel/org1/peer/tls/ca.crt');
  const inUse = async () => [
    await certificateAt(port + 1, ca, 'orderer.org1.invalid'),
    await certificateAt(port + 4, ca, 'peer.org1.invalid'),
    new X509Certificate(JSON.parse(read(data, 'config/connection.json')).certificate),
    new X509Certificate(read(data, 'store/certificates/org1')),
  ];

  lastFor('400');
  await clock.advance(HOUR + 1000);
  await until(async () => !(await inUse()).some(isRenewed));
  const earlier = library.pids();
  await clock.advance(40 * DAY);
  await until(async () => (await inUse()).every(isRenewed));
  // Fabric's clock has not moved, and it streams blocks only to those whose clock agrees.
  await clock.moveTo(Date.now());
  await until(async () => (await fetch(`${url}/healthz`)).ok);
  await register(url, {});
  assert.notEqual(library.pids().enclave, earlier.enclave);
  assert.equal(library.pids().api, earlier.api);

  // A further copy whose file has a certificate that has run out.
  lastFor('0');
  const stale = scratchPath('connection.json');
  const certificate = read(data, 'channel/org1/api/msp/signcerts/api.org1-cert.pem');
  writeFileSync(stale, JSON.stringify({ ...JSON.parse(read(data, 'config/connection.json')), certificate }));
  const copy = launch(
    [clock.server.command, 'api', '--connection', stale, '--store', join(data, 'store'), '--port', '0'],
    clock.env,
  );
  t.after(() => copy.stop());
  const refusal = copy.said(/Waiting for the ledger/).then(() => assert.fail('it is refused'));
  await register(await Promise.race([copy.ready, refusal]), {});
});
