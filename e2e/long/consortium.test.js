// A running library grows to three organisations on this machine, loses one, and takes a new build.
import assert from 'node:assert/strict';
import { appendFileSync, cpSync, globSync, readFileSync } from 'node:fs';
import { join as joinPath } from 'node:path';
import { after, before, test } from 'node:test';
import { Library } from '@rainforest/client';
import { addBook, assertReads } from '../support/books.js';
import { person } from '../support/command.js';
import { appoint, carry, form } from '../support/committee.js';
import { applyTo, awaitAdmission, network } from '../support/consortium.js';
import { flipBit, ordererBlocks, raftLog } from '../support/ledger-damage.js';
import { CHECKOUT } from '../support/manual.js';
import { scratchPath } from '../support/scratch.js';
import { found, join, PRICE, signIn, whenBack } from '../support/sdk.js';
import { findSecrets } from '../support/search.js';
import { launchLibrary, startLibrary } from '../support/server.js';

const operator = person(() => sites.org1.url);
const sites = {};
const papers = [];
let founder, reader, book, balance, start;

const restart = async (name, options) => {
  await sites[name].stop();
  sites[name] = await launchLibrary({ ...sites[name], ...options }).ready;
};

/** She pays and reads through that organisation's API. */
async function payAndRead(name) {
  const her = await whenBack(() => signIn(sites[name].url, reader));
  assert.equal((await whenBack(() => her.subscribe())).balance, (balance -= PRICE));
  await whenBack(() => assertReads(her, book));
}

before(async () => {
  sites.org1 = await startLibrary({ args: ['--store', scratchPath('store')] });
  start = sites.org1.port;
  founder = await found(sites.org1.url, sites.org1.setupCode);
  reader = await join(sites.org1.url, { founder, amount: (balance = 100_000) });
  book = await addBook(founder.session, 'Shared');
  await founder.session.rotate({ early: true });
});
after(() => Promise.all(Object.values(sites).map((site) => site.stop())));

test('a second organisation joins a running library, but not before its nodes are up', async () => {
  const south = await applyTo(sites.org1, 'south', start + 10);
  await operator.refused(
    ['network', 'admit', south.application, '--data', sites.org1.data],
    'UNAVAILABLE',
    /must run `rainforest serve`/,
  );
  const waiting = (sites.south = await awaitAdmission(south));
  assert.equal((await network(sites.org1, 'admit', south.application)).admitted, true);
  sites.south = await waiting.ready;
  papers.push(south.application);
  const fingerprints = await Promise.all(
    ['org1', 'south'].map(async (name) => (await new Library(sites[name].url).info()).fingerprint),
  );
  assert.equal(fingerprints[0], fingerprints[1]);
  for (const name of ['org1', 'south']) await payAndRead(name);
});

test('a third needs both of them and the committee, and the library works while it waits', async () => {
  // Past a snapshot of Raft's log, so that it catches up another way than the second did.
  for (let rotations = 0; rotations < 2; rotations++) await founder.session.rotate({ sameMonth: true });
  const east = await applyTo(sites.south, 'east', start + 20);
  const waiting = (sites.east = await awaitAdmission(east));
  assert.deepEqual(await network(sites.south, 'admit', east.application), {
    organisation: 'east',
    admitted: false,
    awaiting: ['org1'],
  });
  await payAndRead('south');

  const committee = [
    await appoint(sites.org1.url, founder, 'First'),
    await appoint(sites.org1.url, founder, 'Second'),
  ];
  await form(committee, 2, { money: false, prices: false, months: false, roles: false });
  const [formation] = await committee[0].session.committee.advance();
  assert.equal(formation.roster.witnesses, 2);
  await operator.refused(
    ['network', 'admit', east.application, '--data', sites.org1.data],
    'NEEDS_APPROVAL',
    /^A further enclave needs the committee's approval/,
  );
  const proposal = await carry(
    { kind: 'enclave', application: readFileSync(east.application, 'utf8') },
    ...committee,
  );
  assert.equal(proposal.state, 'done');
  assert.equal((await network(sites.org1, 'admit', east.application)).admitted, true);
  sites.east = await waiting.ready;
  papers.push(east.application);
  for (const name of ['east', 'south', 'org1']) await payAndRead(name);
  const standings = await network(sites.east, 'status');
  assert.deepEqual(
    standings.map(({ name, member, peer, orderer }) => `${name} ${member && peer && orderer}`).sort(),
    ['east true', 'org1 true', 'south true'],
  );
});

test('no private key has left its organisation', () => {
  for (const [name, { data }] of Object.entries(sites)) {
    const keyFiles = globSync(`${data}/channel/**/{priv_sk,*.key}`);
    assert.ok(keyFiles.length >= 18);
    const secrets = Object.fromEntries(
      keyFiles.map((path) => [
        path,
        readFileSync(path, 'utf8').split('\n')[path.endsWith('ml-dsa.key') ? 1 : 2],
      ]),
    );
    secrets.sealing = readFileSync(joinPath(data, 'enclave', 'sealing-key'));
    const others = Object.entries(sites).flatMap(([other, site]) =>
      other === name
        ? []
        : globSync(`${site.data}/{channel,config,enclave,ledger/peer/ledgersData/chains/chains}/**`, {
            withFileTypes: true,
          }),
    );
    const paths = [
      ...papers,
      ...others.filter((entry) => entry.isFile()).map(({ parentPath, name }) => joinPath(parentPath, name)),
    ];
    assert.deepEqual(findSecrets(secrets, new Map(paths.map((path) => [path, readFileSync(path)]))), []);
  }
});

test('with the founding organisation wholly down, payments, reading and a rotation go on; then it catches up', async () => {
  await sites.org1.stop('SIGKILL');
  for (const name of ['south', 'east']) await payAndRead(name);
  const staff = await signIn(sites.east.url, founder);
  book = await whenBack(() => addBook(staff, 'While It Was Away'));
  await whenBack(() => staff.rotate({ early: true }));
  const { account } = await whenBack(() => join(sites.south.url, { name: 'Latecomer' }));

  await restart('org1');
  // Now no majority lacks it, and its own enclave answers.
  await sites.south.stop('SIGKILL');
  await payAndRead('org1');
  assert.equal((await whenBack(() => founder.session.members.find(account))).name, 'Latecomer');
});

test('one alone can read and cannot write', async () => {
  await sites.east.stop('SIGKILL');
  // For a moment the API may still prefer the peer that has gone, if that was a block ahead.
  const her = await whenBack(() => signIn(sites.org1.url, reader));
  await assertReads(her, book);
  await assert.rejects(her.subscribe(), { code: 'UNAVAILABLE' });
  await Promise.all([restart('south'), restart('east')]);
  assert.equal((await whenBack(() => her.subscribe())).balance, (balance -= PRICE));
});

test('an API fails over while its own peer, orderer or enclave is down', async () => {
  for (const node of ['peer', 'orderer', 'enclave']) {
    // With `serve` held still, nothing starts the node again.
    process.kill(sites.south.pid, 'SIGSTOP');
    try {
      process.kill(sites.south.pids()[node], 'SIGKILL');
      await payAndRead('south');
    } finally {
      process.kill(sites.south.pid, 'SIGCONT');
    }
    await sites.south.said(new RegExp(`The ${node} stopped`));
  }
});

test('an organisation moves to other ports with renewed certificates', async () => {
  await network(sites.east, 'renew');
  await restart('south');
  await sites.east.stop();
  for (const name of ['org1', 'south', 'east'])
    await network(sites[name], 'move', 'east', '--address', `127.0.0.1:${start + 30}`);
  await restart('east', { port: start + 30 });
  await sites.south.stop();
  for (const name of ['org1', 'east']) await payAndRead(name);
  await restart('south');
});

/** Backs the organisations up, lets the library move on, and then replaces their folders by restored ones. */
async function loseDisks(...names) {
  const backups = names.map((name) => scratchPath(`${name}.backup`));
  const { store } = JSON.parse(readFileSync(joinPath(sites.org1.data, 'network.json')));
  for (const [at, name] of names.entries())
    await operator.run(['backup', '--data', sites[name].data, '--out', backups[at]]);
  await payAndRead('org1');
  await Promise.all(names.map((name) => sites[name].stop('SIGKILL')));
  for (const [at, name] of names.entries()) {
    sites[name].data = scratchPath(name);
    const { advice } = await operator.run([
      'restore',
      backups[at],
      '--data',
      sites[name].data,
      '--store',
      store,
    ]);
    assert.match(advice, /from the other organisations/);
  }
}

test('a member that has lost its disk returns from its backup', async () => {
  await loseDisks('south');
  await payAndRead('org1');
  await restart('south');
  await sites.east.stop();
  await payAndRead('south');
  await restart('east');
});

test('a member mends its own blocks and Raft log, while the others go on', async () => {
  await sites.south.stop();
  for (const path of [ordererBlocks, raftLog]) flipBit(path(sites.south.data), -5000);
  await payAndRead('org1');
  await restart('south');
  assert.match(sites.south.output(), /of the orderer's copy is damaged[^]*Raft log is damaged/);
  await sites.east.stop();
  await payAndRead('south');
  await restart('east');
  assert.doesNotMatch(sites.east.output(), /Repairing/);
  for (const { data } of Object.values(sites))
    assert.deepEqual((await operator.run(['check', '--data', data])).damaged, []);
});

test('two return from their backups at once, from the one that is left', async () => {
  await loseDisks('south', 'east');
  await Promise.all([restart('south'), restart('east')]);
  for (const name of Object.keys(sites)) await payAndRead(name);
});

test('a new build takes over once a majority runs it, with no pause in payments', async () => {
  const dist = scratchPath('dist');
  cpSync(joinPath(CHECKOUT, 'dist'), dist, { recursive: true });
  appendFileSync(joinPath(dist, 'bin', 'rainforest-chaincode'), 'another measurement');
  const command = joinPath(dist, 'rainforest.mjs');
  for (const name of ['south', 'org1', 'east']) {
    await restart(name, { command });
    assert.equal(/once a majority/.test(sites[name].output()), name === 'south');
    for (const other of Object.keys(sites)) await payAndRead(other);
  }
});
