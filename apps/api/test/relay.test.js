import assert from 'node:assert/strict';
import { randomBytes } from 'node:crypto';
import { test } from 'node:test';
import { create, fromBinary, toBinary } from '@bufbuild/protobuf';
import { utf8 } from '@rainforest/client/bytes';
import * as batch from '@rainforest/client/gen/rainforest/enclave/v1/batch_pb';
import { ReplySchema } from '@rainforest/client/gen/rainforest/enclave/v1/channel_pb';
import { IdentitySchema } from '@rainforest/client/gen/rainforest/enclave/v1/registry_pb';
import { LedgerError } from '../src/ledger/ledger.ts';
import { MAX_SEALED_BYTES, Relay } from '../src/relay/relay.ts';

const encode = (schema, message) => toBinary(schema, create(schema, message));
const text = (bytes) => new TextDecoder().decode(bytes);
const down = new LedgerError('unavailable', 'no answer');
const garbage = { code: 'BAD_INPUT', message: 'It does not open.' };

/** An enclave behind a ledger. A request is text whose first word says how it is treated. */
class FakeLedger {
  /** The requests of each __invoke. */
  batches = [];
  /** For each coming submit, a function that is handed its commit. */
  faults = [];
  commits = 0;
  #markers = new Map();

  async evaluate({ name, transient }) {
    if (name === '__release') {
      const { runs } = fromBinary(batch.HeldRunsSchema, transient.runs);
      for (const run of runs) assert.deepEqual(this.#markers.get(text(run.requestId)), run.receipt);
      const replies = runs.map((run) => utf8(`released ${text(run.reply)}`));
      return encode(batch.ReleasedRepliesSchema, { replies });
    }
    const { requests, tick } = fromBinary(batch.BatchSchema, transient.batch);
    const names = requests.map((request) => text(request.subarray(0, 16)));
    this.batches.push(names);
    const kinds = names.map((each, index) => this.#treat(each, index));
    const runs = kinds.filter((kind) => kind.case === 'run').map((kind) => kind.value);
    return encode(batch.BatchResultSchema, {
      dispositions: kinds.map((kind) => ({ kind })),
      endorsement: utf8(runs.length > 0 || tick ? 'signed' : ''),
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
    return { case: 'run', value: { requestId: utf8(name), reply, receipt, held: name.startsWith('held') } };
  }

  async submit({ transient }) {
    const commit = () => {
      this.commits++;
      for (const [name, receipt] of Object.entries(transient)) this.#markers.set(name, receipt);
    };
    await (this.faults.shift() ?? commit)(commit);
  }
}

function setUp(options) {
  const ledger = new FakeLedger();
  const relay = new Relay(ledger, options);
  return { ledger, relay, write: async (request) => text(await relay.write(utf8(request))) };
}

const throwing = (error) => () => Promise.reject(error);
const commitAndHide = (commit) => (commit(), Promise.reject(down));

test('a lone write goes at once, and those that wait share batches of at most 20', async () => {
  const { ledger, write } = setUp();
  const replies = await Promise.all(Array.from({ length: 26 }, (_, i) => write(`pay ${i}`)));
  assert.deepEqual(
    ledger.batches.map((each) => each.length),
    [1, 20, 5],
  );
  assert.deepEqual(
    [replies[0], replies[20], replies[21]],
    ['pay 0, run 1', 'pay 20, run 2', 'pay 21, run 3'],
  );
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
  assert.equal(await write('pay'), 'pay, run 5');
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
    await assert.rejects(relay[verb](new Uint8Array(MAX_SEALED_BYTES + 1)), { code: 'TOO_LARGE' });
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
