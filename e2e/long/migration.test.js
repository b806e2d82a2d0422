// Three classical organisations become hybrid while readers pay, and so does the library that the first release made.
import assert from 'node:assert/strict';
import { globSync, readFileSync, writeFileSync } from 'node:fs';
import { join as joinPath } from 'node:path';
import { after, before, describe, test } from 'node:test';
import { setTimeout as sleep } from 'node:timers/promises';
import { EnclaveCalls, FabricLedger } from '@rainforest/api/testing';
import { person } from '../support/command.js';
import { applyTo, awaitAdmission, network } from '../support/consortium.js';
import { tap, X25519MLKEM768 } from '../support/key-exchange.js';
import { unpackSample } from '../support/released.js';
import { scratchPath } from '../support/scratch.js';
import { found, join, PRICE, signIn, whenBack } from '../support/sdk.js';
import { COMMAND, launch, launchLibrary, startLibrary } from '../support/server.js';

const operator = person(() => 'http://127.0.0.1');
const migrate = (site, ...args) => network(site, 'migrate', ...args);
const refused = ({ data }, args, code, cause) =>
  operator.refused(['network', ...args, '--data', data], code, cause);
const readJson = (path) => JSON.parse(readFileSync(path));
const connectionOf = ({ data }) => readJson(joinPath(data, 'config', 'connection.json'));
const kindsIn = ({ identities }) => [...new Set(Object.values(identities))];

/** Commits a transaction under that identity. */
async function writeAs(connection) {
  const ledger = new FabricLedger(connection);
  try {
    const enclave = new EnclaveCalls(ledger);
    await enclave.endorse(await enclave.invoke([], { tick: true }));
  } finally {
    ledger.close();
  }
}

async function interrupt({ data }, args, when) {
  const run = launch([COMMAND, 'network', 'migrate', '--data', data, ...args]);
  run.ready.catch(() => undefined);
  await run.said(when);
  await run.stop('SIGKILL');
}

describe('a consortium', () => {
  const sites = {};
  const identities = {};
  let founder, stale;

  async function add(name) {
    const members = Object.values(sites);
    const applicant = await applyTo(sites.org1, name, sites.org1.port + 10 * members.length);
    const waiting = (sites[name] = await awaitAdmission(applicant));
    for (const member of members) await network(member, 'admit', applicant.application);
    sites[name] = await waiting.ready;
    return applicant;
  }

  /** One reader pays at each organisation, and asks only once. */
  async function whileReadersPay(t, work) {
    const amount = 1000 * PRICE;
    const readers = [];
    for (const { url } of Object.values(sites))
      readers.push(await signIn(url, await join(sites.org1.url, { founder, amount })));
    const failures = [];
    let isDone = false;
    const paying = readers.map(async (reader) => {
      let paid = 0;
      for (; !isDone; await sleep(1000)) {
        await reader.subscribe().then(
          () => paid++,
          (error) => failures.push(error),
        );
      }
      return paid;
    });
    await work().finally(() => (isDone = true));
    const counts = await Promise.all(paying);
    t.diagnostic(`Payments at each organisation: ${counts.join(', ')}`);
    assert.deepEqual(failures, []);
    for (const [at, reader] of readers.entries()) {
      assert.ok(counts[at] >= 5);
      assert.equal((await reader.status()).balance, amount - counts[at] * PRICE);
    }
  }

  before(async () => {
    sites.org1 = await startLibrary({ args: ['--classical', '--store', scratchPath('store')] });
    founder = await found(sites.org1.url, sites.org1.setupCode);
    await add('south');
    await add('east');
    stale = await applyTo(sites.org1, 'late', sites.org1.port + 50);
    identities.classical = connectionOf(sites.east);
  });
  after(() => Promise.all(Object.values(sites).map((site) => site.stop())));

  test('step 4 waits for the others, and a killed migration resumes, while no payment fails', (t) =>
    whileReadersPay(t, async () => {
      assert.deepEqual(kindsIn(await migrate(sites.org1, '--status')), ['classical']);
      await writeAs(identities.classical);
      const first = await migrate(sites.org1);
      assert.deepEqual([first.step, first.awaiting], [3, ['east', 'south']]);

      await interrupt(sites.south, [], /^ {2}peer$/m);
      const half = await migrate(sites.south, '--status');
      assert.deepEqual([half.step, half.unfinished, half.identities.orderer], [1, true, 'certified']);
      assert.deepEqual(half.trusts, { org1: 'certified', south: 'mixed', east: 'classical' });
      assert.deepEqual((await migrate(sites.south)).awaiting, ['east']);
    }));

  test('all take ML-DSA keys, while no payment fails', (t) =>
    whileReadersPay(t, async () => {
      await migrate(sites.east, '--to', '4');
      identities.certified = connectionOf(sites.east);
      await writeAs(identities.certified);
      for (const site of Object.values(sites)) assert.deepEqual(kindsIn(await migrate(site)), ['hybrid']);
      const { trusts } = await migrate(sites.org1, '--status');
      assert.deepEqual(trusts, { org1: 'hybrid', south: 'hybrid', east: 'hybrid' });
    }));

  test('then every peer refuses a classical signature, under any certificate, and there is no way back', async () => {
    const hybrid = connectionOf(sites.east);
    for (const identity of [identities.classical, identities.certified, { ...hybrid, mlDsaSeed: undefined }])
      for (const site of identity.sites)
        await assert.rejects(writeAs({ ...identity, sites: [site] }), /access denied/);
    await writeAs(hybrid);
    await refused(sites.east, ['migrate', '--roll-back'], 'CONFLICT', /no way back from step 5/);
  });

  test('the nodes agree on X25519MLKEM768', async (t) => {
    const { data, pids, url } = sites.south;
    const addresses = joinPath(data, 'config', 'addresses.json');
    const [enclave] = globSync(`${data}/ledger/peer/externalbuilder/builds/library-*/**/connection.json`);
    /** Restarts a node with those of a file's addresses tapped. */
    async function groupOf(node, file, names) {
      const original = readJson(file);
      const taps = await Promise.all(names.map((name) => tap(original[name])));
      t.after(() => taps.forEach((each) => each.close()));
      const tapped = Object.fromEntries(names.map((name, at) => [name, taps[at].address]));
      writeFileSync(file, JSON.stringify({ ...original, ...tapped }));
      process.kill(pids()[node], 'SIGKILL');
      const group = await Promise.any(taps.map((each) => each.group));
      writeFileSync(file, JSON.stringify(original));
      return group;
    }
    const orderers = Object.keys(sites).map((name) => `orderer.${name}.invalid:7050`);
    // With the peer held still, whatever dials an orderer is Raft.
    process.kill(pids().peer, 'SIGSTOP');
    assert.equal(await groupOf('orderer', addresses, orderers), X25519MLKEM768);
    assert.equal(await groupOf('peer', addresses, orderers), X25519MLKEM768);
    let group;
    void groupOf('peer', enclave, ['address']).then((found) => (group = found));
    while (!group) await whenBack(() => signIn(url, founder));
    assert.equal(group, X25519MLKEM768);
  });

  test('a newcomer must be hybrid, and its peer verifies every block from the first', async (t) => {
    const waiting = await awaitAdmission(stale);
    waiting.ready.catch(() => undefined);
    t.after(() => waiting.stop());
    await refused(sites.org1, ['admit', stale.application], 'CONFLICT', /classical keys.* needs hybrid/);
    const application = readJson(stale.application);
    const der = Buffer.from(application.signingAuthority.replace(/-----.*-----/g, ''), 'base64');
    der[der.length - 1] ^= 1;
    const signingAuthority = `-----BEGIN CERTIFICATE-----\n${der.toString('base64')}\n-----END CERTIFICATE-----\n`;
    writeFileSync(stale.application, JSON.stringify({ ...application, signingAuthority }));
    await refused(sites.org1, ['admit', stale.application], 'BAD_INPUT', /late’s authority is refused/);

    await add('west');
    const status = await migrate(sites.west, '--status');
    assert.deepEqual([status.step, status.trusts.west, ...kindsIn(status)], [5, 'hybrid', 'hybrid']);
    // Now no majority lacks it, so its state is the others'.
    await sites.south.stop();
    const reader = await join(sites.west.url, { founder, amount: PRICE });
    assert.ok((await whenBack(() => reader.session.subscribe())).subscribed);
  });

  test('a newcomer refuses a ledger that lacks its invitation’s block', async () => {
    await sites.west.stop();
    const file = joinPath(sites.west.data, 'network.json');
    const { anchor, ...rest } = readJson(file);
    assert.ok(anchor.number > 0);
    writeFileSync(file, JSON.stringify({ ...rest, anchor: { ...anchor, number: anchor.number - 1 } }));
    sites.south = await launchLibrary(sites.south).ready;
    await assert.rejects(launchLibrary(sites.west).ready, /is not the one in this organisation's invitation/);
  });
});

test('the first release’s library goes to step 4 and back, then all the way, and renews and restores', async (t) => {
  const { sample, facts } = unpackSample('format-1.tar.br');
  let library = await startLibrary({ data: joinPath(sample, 'data') });
  t.after(() => library.stop());
  let { balance } = facts;
  async function pay() {
    const reader = await whenBack(() => signIn(library.url, { phrase: facts.phrases.reader }));
    assert.equal((await whenBack(() => reader.subscribe())).balance, (balance -= PRICE));
  }

  assert.equal((await migrate(library, '--to', '4')).identities.peer, 'hybrid');
  await refused(library, ['migrate', '--to', '2'], 'BAD_INPUT', /add --roll-back/);
  await pay();
  await interrupt(library, ['--roll-back'], /Undoing step 2[^]* {2}peer$/m);
  const back = await migrate(library, '--roll-back');
  assert.deepEqual([back.step, back.trusts.org1, ...kindsIn(back)], [0, 'classical', 'classical']);
  await pay();

  const running = launch([COMMAND, 'network', 'migrate', '--data', library.data]);
  await running.said(/Step 2/);
  await refused(library, ['migrate'], 'CONFLICT', /Another `network migrate`/);
  await assert.rejects(running.ready, /5\. done/);
  await network(library, 'renew');
  const [backup, data] = [scratchPath('library.backup'), scratchPath('restored')];
  await operator.run(['backup', '--data', library.data, '--out', backup]);
  await library.stop();
  await operator.run(['restore', backup, '--data', data]);
  library = await startLibrary({ data });
  assert.deepEqual(kindsIn(await migrate(library, '--status')), ['hybrid']);
  await pay();
});
