// One library has its ledger damaged in one way after another, and keeps every deposit that it acknowledged.
import assert from 'node:assert/strict';
import { createHash } from 'node:crypto';
import { appendFileSync, globSync, readFileSync, rmSync, statSync } from 'node:fs';
import { join as joinPath } from 'node:path';
import { after, before, test } from 'node:test';
import { Library, Services, toolkit } from '@rainforest/client';
import { person } from '../support/command.js';
import {
  cutShort,
  flipBit,
  ledgerFile,
  ordererBlocks,
  peerBlocks,
  raftLog,
} from '../support/ledger-damage.js';
import { found, join } from '../support/sdk.js';
import { launchLibrary, startLibrary } from '../support/server.js';

const operator = person(() => library.url);
let library, data, founder, reader;
let balance = 0;

async function deposit() {
  await founder.session.treasury.deposit({
    account: reader.account,
    amount: 100,
    reference: `at ${balance}`,
  });
  balance += 100;
}

/** Nothing is lost, and the library takes a further write. */
async function startAgain() {
  library = await launchLibrary(library).ready;
  assert.equal((await reader.session.status()).balance, balance);
  await deposit();
}

const check = async () =>
  JSON.parse((await operator.call(['check', '--data', data, '--json'])).stdout).damaged;
const remove = (path) => rmSync(joinPath(data, 'ledger', path), { recursive: true });

before(async () => {
  library = await startLibrary();
  data = library.data;
  founder = await found(library.url, library.setupCode);
  reader = await join(library.url, {});
  // Enough for Raft to take a snapshot.
  const services = new Services(new Library(library.url), {
    apiKey: (await founder.session.apiKeys.create('bulk')).key,
  });
  const { publicKey } = await toolkit.tdue.keygen();
  for (let count = 0; count < 7; count++)
    await services.putCiphertext({ ciphertext: await toolkit.tdue.encrypt(publicKey, Uint8Array.of(count)) });
  await deposit();
  await operator.run(['checkpoint', '--data', data]);
});
after(() => library.stop());

const DAMAGES = [
  [
    'the orderer’s last block cut short, and a bit wrong in the Raft log',
    () => [cutShort(ordererBlocks(data), 1000), flipBit(raftLog(data), -5000)],
    [/Block \d+ of the orderer's copy is damaged/, /Raft log is damaged/],
  ],
  [
    'zeros after both nodes’ blocks, and a bit wrong in a snapshot and in the orderer’s index',
    () => {
      for (const path of [ordererBlocks, peerBlocks]) appendFileSync(path(data), Buffer.alloc(4096));
      flipBit(ledgerFile(data, 'orderer/snapshots/*/*.snap'), 5000);
      flipBit(ledgerFile(data, 'orderer/blocks/index/*.log'), 20);
    },
    [
      /orderer's blocks are followed by/,
      /index of the orderer's/,
      /Raft log/,
      /peer's blocks are followed by/,
    ],
  ],
  [
    'a bit wrong in each copy, at different blocks',
    () => [flipBit(ordererBlocks(data), 1), flipBit(peerBlocks(data), -1)],
    [/Block 0 of the orderer's copy/, /Block [1-9]\d* of the peer's copy/],
  ],
  [
    'no ledger/orderer',
    () => remove('orderer'),
    [/\d+ blocks of the orderer's copy .* the first is block 0/, /Raft log/],
  ],
  [
    'a bit wrong in the peer’s state',
    () => flipBit(ledgerFile(data, 'peer/ledgersData/stateLeveldb/*.log'), -100),
    [/database \S+stateLeveldb is damaged/],
  ],
  [
    'no ledger/peer, and the orderer’s last block cut short',
    () => [remove('peer'), cutShort(ordererBlocks(data), 1000)],
    [/Block \d+ of the orderer's copy is damaged/],
  ],
];

for (const [damage, cause, named] of DAMAGES) {
  test(`with ${damage}, check names it and the start repairs it`, async () => {
    await library.stop();
    cause();
    const findings = await check();
    assert.equal(findings.length, named.length, JSON.stringify(findings));
    for (const [at, words] of named.entries()) assert.match(findings[at].message, words);
    await startAgain();
    for (const words of named)
      assert.match(library.output(), new RegExp(`${words.source}.* Repairing the ledger`));
  });
}

test('a killed library needs no repair', async () => {
  await library.stop('SIGKILL');
  await startAgain();
  assert.doesNotMatch(library.output(), /Repairing/);
});

test('check names a damaged signature while the library is served', async () => {
  assert.deepEqual(await check(), []);
  flipBit(ordererBlocks(data), -100);
  await operator.refused(
    ['check', '--data', data],
    'DAMAGED',
    /Block \d+ of the orderer's copy .* next starts/,
  );
  flipBit(ordererBlocks(data), -100);
});

test('with both copies bad at one block, the start stops and changes nothing', async () => {
  await library.stop();
  const hashes = () =>
    globSync(joinPath(data, 'ledger/*/**'))
      .filter((path) => statSync(path).isFile() && !path.endsWith('verified'))
      .map((path) => `${path} ${createHash('sha256').update(readFileSync(path)).digest('hex')}`);
  for (const offset of [2000, -2000]) {
    const flipBoth = () => [ordererBlocks, peerBlocks].forEach((path) => flipBit(path(data), offset));
    flipBoth();
    const before = hashes();
    await assert.rejects(
      launchLibrary(library).ready,
      /"DAMAGED".*Block \d+ .* in both copies.*restore a backup/,
    );
    assert.deepEqual(hashes(), before);
    await operator.refused(['check', '--data', data], 'DAMAGED', /in both copies/);
    flipBoth();
  }
  await startAgain();
});

test('the repaired copies are still those that the first checkpoint signed', async () => {
  await operator.run(['checkpoint', '--data', data]);
  const [first] = readFileSync(joinPath(data, 'checkpoints', 'list.jsonl'), 'utf8').split('\n');
  await operator.run(['audit', '--data', data, '--key', JSON.parse(first).publicKey]);
});
