import assert from 'node:assert/strict';
import { randomBytes } from 'node:crypto';
import { mkdtempSync, readdirSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { test } from 'node:test';
import { create, fromBinary, toBinary } from '@bufbuild/protobuf';
import { utf8 } from '@rainforest/protocol/bytes';
import * as batch from '@rainforest/protocol/enclave-messages';
import { IdentitySchema, ReplySchema } from '@rainforest/protocol/enclave-messages';
import { openStore, putNameKey, readNameKey } from '@rainforest/store';
import { LedgerError } from '../src/ledger/ledger.ts';
import { Relay } from '../src/relay/relay.ts';
import { sha256 } from './support/fake-enclave.js';

const encode = (schema, message) => toBinary(schema, create(schema, message));
const text = (bytes) => new TextDecoder().decode(bytes);
const down = new LedgerError('unavailable', 'no answer');
const NAME_KEYS = [randomBytes(32), randomBytes(32), randomBytes(32)];
const garbage = { code: 'BAD_INPUT', message: 'It does not open.' };

/** An enclave behind a ledger. A request is text whose first word says how it is treated. */
class FakeLedger {
  /** The requests of each __invoke. */
  batches = [];
  /** For each coming submit, a function that is handed its commit. */
  faults = [];
  /** The other fields of each __invoke. */
  options = [];
  commits = 0;
  #markers = new Map();

  async evaluate({ name, transient }) {
    if (name === '__release') {
      const { runs } = fromBinary(batch.HeldRunsSchema, transient.runs);
      for (const run of runs) assert.deepEqual(this.#markers.get(text(run.requestId)), run.receipt);
      const replies = runs.map((run) => utf8(`released ${text(run.reply)}`));
      return encode(batch.ReleasedRepliesSchema, { replies });
    }
    const { requests, tick, presumeNew, pending, nameKeys } = fromBinary(batch.BatchSchema, transient.batch);
    this.options.push({ presumeNew, pending: pending.flatMap(({ values }) => Object.keys(values)) });
    const names = requests.map((request) => text(request.subarray(0, 16)));
    this.batches.push(names);
    const kinds = names.map((each, index) => this.#treat(each, index));
    if (names[0] === 'names') {
      const lackedNameKeys = NAME_KEYS.filter((key) => !nameKeys.some((given) => key.equals(given))).map(
        sha256,
      );
      const kind = { case: 'reply', value: utf8(`${nameKeys.length} names`) };
      return encode(batch.BatchResultSchema, { dispositions: [{ kind }], lackedNameKeys });
    }
    const runs = kinds.filter((kind) => kind.case === 'run').map((kind) => kind.value);
    // Each run writes a key of its own name. One that is named so also reads or writes a key that others share.
    const touching = (word) => (names.some((name) => name.includes(word)) ? [{ key: 'shared' }] : []);
    const writes = [...runs.map((run) => ({ key: text(run.requestId) })), ...touching('sets')];
    const endorsement = encode(batch.EndorsementSchema, { writes, reads: [...writes, ...touching('gets')] });
    const signed = encode(batch.SignedEndorsementSchema, { version: 1, endorsement });
    return encode(batch.BatchResultSchema, {
      dispositions: kinds.map((kind) => ({ kind })),
      endorsement: runs.length > 0 || tick ? signed : undefined,
      values: Object.fromEntries(runs.map((run) => [text(run.requestId), run.receipt])),
    });
  }

  #treat(name, index) {
    const reply = utf8(`${name}, run ${this.batches.length}`);
    if (this.#markers.has(name)) return { case: 'seen', value: this.#markers.get(name) };
    if (name.startsWith('garbage')) return { case: 'unopened', value: garbage };
    if (name.startsWith('read')) return { case: 'reply', value: reply };
    if (name.startsWith('late') && index > 0) return { case: 'deferred', value: true };
    const receipt = new Uint8Array(randomBytes(32));
    const nameKeys = name.startsWith('join') ? [NAME_KEYS[0]] : [];
    return {
      case: 'run',
      value: { requestId: utf8(name), reply, receipt, held: name.startsWith('held'), nameKeys },
    };
  }

  async submit({ transient }) {
    const commit = () => {
      this.commits++;
      for (const [name, receipt] of Object.entries(transient)) this.#markers.set(name, receipt);
    };
    await (this.faults.shift() ?? commit)(commit);
  }
}

function setUp({ store, ...options } = {}) {
  const ledger = new FakeLedger();
  const relay = new Relay(ledger, store, options);
  return { ledger, relay, write: async (request) => text(await relay.write(utf8(request))) };
}

const throwing = (error) => () => Promise.reject(error);
const commitAndHide = (commit) => (commit(), Promise.reject(down));

test('a lone write goes at once, and those that wait share batches of at most 50', async () => {
  const { ledger, write } = setUp();
  const replies = await Promise.all(Array.from({ length: 56 }, (_, i) => write(`pay ${i}`)));
  assert.deepEqual(
    ledger.batches.map((each) => each.length),
    [1, 50, 5],
  );
  assert.deepEqual(
    [replies[0], replies[50], replies[51]],
    ['pay 0, run 1', 'pay 50, run 2', 'pay 51, run 3'],
  );
});

const settle = () => new Promise(setImmediate);
const crowd = (name) => Array.from({ length: 20 }, (_, i) => `${name} ${i}`);

/** Sends a write whose commit hangs until the test ends it, and then a crowd behind it. */
async function behindOpenCommit(first, others) {
  const { ledger, write } = setUp();
  const gate = Promise.withResolvers();
  ledger.faults.push((commit) => gate.promise.then(commit));
  const replies = Promise.all([first, ...others].map(write));
  await settle();
  return { ledger, gate, replies };
}

test('a crowd runs on the values of an open commit, and passes it if they share no written key', async () => {
  for (const [first, others, passes] of [
    ['gets', 'gets', true],
    ['sets', 'pay', true],
    ['sets', 'gets', false],
    ['gets', 'sets', false],
  ]) {
    const { ledger, gate, replies } = await behindOpenCommit(first, crowd(others));
    assert.ok(ledger.options[1].pending.includes(first));
    assert.equal(ledger.commits, Number(passes), `${others} behind ${first}`);
    gate.resolve();
    await replies;
    assert.deepEqual([ledger.commits, ledger.batches.length], [2, 2]);
  }
});

test('a batch fails with the one that it rests on, and both run again in turn, presuming nothing', async () => {
  const { ledger, gate, replies } = await behindOpenCommit('sets', crowd('gets'));
  gate.reject(new LedgerError('conflict', 'MVCC'));
  assert.equal((await replies).length, 21);
  assert.deepEqual(
    ledger.options.map(({ presumeNew }) => presumeNew),
    [true, true, false],
  );
  assert.deepEqual([ledger.options[2].pending, ledger.commits], [[], 1]);
});

test('the final refusal of one batch is not that of the batch behind it', async () => {
  const { ledger, write } = setUp();
  const gate = Promise.withResolvers();
  ledger.faults.push(() => gate.promise);
  const [first, ...others] = ['sets', ...crowd('gets')].map(write);
  await settle();
  gate.reject(new LedgerError('refused', 'DAMAGED: Not the signed value.'));
  await assert.rejects(first, { code: 'DAMAGED' });
  assert.equal((await Promise.all(others)).length, 20);
});

test('a deferred request gets a batch with nothing pending, however busy the relay is', async () => {
  const { ledger, gate, replies } = await behindOpenCommit('pay', ['pay too', ...crowd('late')]);
  assert.equal(ledger.batches.length, 2);
  gate.resolve();
  await replies;
  assert.deepEqual(ledger.options[2].pending, []);
});

test('a batch is bounded in bytes', async () => {
  const { ledger, relay } = setUp();
  await Promise.all([1, 2, 3, 4].map((i) => relay.write(new Uint8Array(3 * 2 ** 20).fill(64 + i))));
  assert.deepEqual(
    ledger.batches.map((each) => each.length),
    [1, 2, 1],
  );
});

test('a write resolves only after its commit', async () => {
  const { ledger, write } = setUp();
  ledger.faults.push((commit) => new Promise(setImmediate).then(commit));
  await write('pay');
  assert.equal(ledger.commits, 1);
});

test('each request of a batch meets its own end', async () => {
  const { ledger, write } = setUp();
  const ends = await Promise.allSettled(['pay 1', 'pay 2', 'garbage', 'read', 'late', 'held'].map(write));
  assert.deepEqual(
    ends.map((end) => end.value ?? end.reason.code),
    ['pay 1, run 1', 'pay 2, run 2', 'BAD_INPUT', 'read, run 2', 'late, run 3', 'released held, run 2'],
  );
  assert.equal(ledger.commits, 3);
});

test('a batch that writes nothing makes no transaction', async () => {
  const { ledger, write } = setUp();
  assert.equal(await write('read'), 'read, run 1');
  assert.equal(ledger.commits, 0);
});

test('conflicts and lost submits are run again', async () => {
  const { ledger, write } = setUp();
  const stale = ['CONFLICT: A record changed.', 'EXPIRED: Too late.'].map(
    (each) => new LedgerError('refused', each),
  );
  ledger.faults.push(...[new LedgerError('conflict', 'MVCC'), ...stale, down].map(throwing));
  // After EXPIRED, two runs ask for the time.
  assert.equal(await write('pay'), 'pay, run 7');
  assert.equal(ledger.commits, 1);
});

test('a hidden success is settled by the marker, with the reply that counted', async () => {
  for (const [request, reply] of [
    ['pay', 'pay, run 1'],
    ['held', 'released held, run 1'],
  ]) {
    const { ledger, write } = setUp();
    ledger.faults.push(commitAndHide);
    assert.equal(await write(request), reply);
    assert.equal(ledger.commits, 1);
  }
});

test('a run that commits late beats its own retry', async () => {
  const { ledger, write } = setUp();
  let commitFirst;
  ledger.faults.push(
    (commit) => ((commitFirst = commit), Promise.reject(down)),
    () => (commitFirst(), Promise.reject(new LedgerError('refused', 'REPLAYED: Already done.'))),
  );
  assert.equal(await write('pay'), 'pay, run 1');
});

test('a copy of a committed request is REPLAYED', async () => {
  const { write } = setUp();
  await write('pay');
  await assert.rejects(write('pay'), { name: 'RainforestError', code: 'REPLAYED' });
});

test('an outage fails all that wait as UNAVAILABLE, and the queue works afterwards', async () => {
  const { ledger, write } = setUp({ patienceMs: 0 });
  ledger.faults.push(throwing(down));
  const ends = await Promise.allSettled(['pay 1', 'pay 2'].map(write));
  assert.deepEqual(
    ends.map((end) => end.reason.code),
    ['UNAVAILABLE', 'UNAVAILABLE'],
  );
  assert.equal(await write('pay 3'), 'pay 3, run 2');
});

test("a final refusal keeps the enclave's code and is not retried", async () => {
  const { ledger, write } = setUp();
  ledger.faults.push(throwing(new LedgerError('refused', 'FORBIDDEN: Not registered.')));
  await assert.rejects(write('pay'), { code: 'FORBIDDEN', message: 'Not registered.' });
  assert.equal(ledger.batches.length, 1);
});

test('the queue is bounded in count and in bytes, and still takes a tick', async () => {
  for (const [room, size] of [
    [1000, 16],
    [16, 4 * 2 ** 20],
  ]) {
    const { relay } = setUp();
    const request = new Uint8Array(size);
    request.set(utf8('read'));
    const waiting = Array.from({ length: room }, () => relay.write(request));
    const [refused, tick] = [relay.write(request), relay.tick()];
    await assert.rejects(refused, { code: 'RATE_LIMITED' });
    await Promise.all([...waiting, tick]);
    await relay.write(request);
  }
});

test('an oversized request never reaches the ledger', async () => {
  const { ledger, relay } = setUp();
  for (const verb of ['read', 'write']) {
    await assert.rejects(relay[verb](new Uint8Array(4 * 2 ** 20 + 128 * 2 ** 10 + 1)), { code: 'TOO_LARGE' });
  }
  assert.deepEqual(ledger.batches, []);
});

test('read gives no reply of a request that writes', async () => {
  const { ledger, relay } = setUp();
  assert.equal(text(await relay.read(utf8('read'))), 'read, run 1');
  await assert.rejects(relay.read(utf8('pay')), { code: 'BAD_INPUT', message: /sent as a read/ });
  await assert.rejects(relay.read(utf8('garbage')), garbage);
  assert.equal(ledger.commits, 0);
  await assert.rejects(new Relay({ evaluate: throwing(down) }).read(utf8('read')), { code: 'UNAVAILABLE' });
});

test('every tick commits, and simultaneous ones share a commit', async () => {
  const { ledger, relay } = setUp({ patienceMs: 0 });
  await Promise.all([relay.tick(), relay.tick()]);
  await relay.tick();
  assert.equal(ledger.commits, 2);
  ledger.faults.push(throwing(down));
  await assert.rejects(relay.tick(), { code: 'UNAVAILABLE' });
});

test("a query's arguments are transient, and its refusal keeps its code", async () => {
  const relay = new Relay({
    async evaluate({ args, transient }) {
      assert.equal(args, undefined);
      const query = fromBinary(batch.PublicQuerySchema, transient.query);
      const refusal = { case: 'refusal', value: { code: 'NOT_FOUND', message: 'No such shelf.' } };
      const outcome = query.function === 'echo' ? { case: 'result', value: query.arguments } : refusal;
      return encode(ReplySchema, { outcome });
    },
  });
  assert.equal(text(await relay.query('echo', utf8('ticket'))), 'ticket');
  await assert.rejects(relay.query('getShelf', utf8('')), { code: 'NOT_FOUND', message: 'No such shelf.' });
});

test('the identity is cached, but neither a failure nor an empty registry is', async () => {
  const identity = { requestKey: utf8('key'), attestation: 'simulated' };
  const answers = [
    throwing(down),
    async () => new Uint8Array(),
    async () => encode(IdentitySchema, identity),
  ];
  const relay = new Relay({ evaluate: () => answers.shift()() });
  await assert.rejects(relay.identity(), { code: 'UNAVAILABLE' });
  await assert.rejects(relay.identity(), { code: 'UNAVAILABLE' });
  assert.deepEqual([await relay.identity(), await relay.identity()], [identity, identity]);
});

function newStore(t) {
  const folder = mkdtempSync(join(tmpdir(), 'rainforest-relay-'));
  t.after(() => rmSync(folder, { recursive: true }));
  return openStore(folder);
}

test('a name key is in the store before its batch is submitted', async (t) => {
  const store = await newStore(t);
  const { ledger, write } = setUp({ store });
  let atSubmit;
  ledger.faults.push((commit) => {
    atSubmit = readdirSync(join(store.folder, 'name-keys'));
    commit();
  });
  await write('join');
  assert.deepEqual(await readNameKey(store, atSubmit[0]), NAME_KEYS[0]);
});

test('a store that takes no name key fails that registration alone, and none of it commits', async (t) => {
  const store = await newStore(t);
  writeFileSync(join(store.folder, 'name-keys'), '');
  const { ledger, write } = setUp({ store });
  const [, joined, paid] = await Promise.allSettled(['first', 'join', 'pay'].map(write));
  assert.deepEqual([joined.reason.code, paid.value], ['UNAVAILABLE', 'pay, run 3']);
  assert.deepEqual([ledger.batches, ledger.commits], [[['first'], ['join', 'pay'], ['pay']], 2]);
});

test('a read runs again with the name keys that the store has, and does without the others', async (t) => {
  const store = await newStore(t);
  const { ledger, relay } = setUp({ store });
  for (const key of NAME_KEYS) await putNameKey(store, key);
  await store.put(`name-keys/${sha256(NAME_KEYS[0]).toString('hex')}`, [Buffer.alloc(33, 1)]);
  assert.deepEqual([text(await relay.read(utf8('names'))), ledger.batches.length], ['2 names', 2]);
  t.mock.method(store, 'get', throwing(new Error('The store is down.')));
  assert.equal(text(await relay.read(utf8('names'))), '0 names');
});
