import assert from 'node:assert/strict';
import { test } from 'node:test';
import { readConnection } from '@rainforest/infra';
import { site } from '../../../infra/test/support.js';
import { FabricLedger } from '../src/ledger/fabric-ledger.ts';
import { ask, propose } from '../src/ledger/proposals.ts';
import { openSession } from '../src/ledger/session.ts';
import { signerFor } from '../src/ledger/signer.ts';
import { EnclaveCalls } from '../src/relay/enclave-calls.ts';
import { Relay } from '../src/relay/relay.ts';

const ML_DSA_BYTES = 3309;

test('on a real network', async (t) => {
  const { start } = await site(t);
  let network = await start();
  const connection = await readConnection(network.folder.connection);
  const ledger = new FabricLedger(connection);
  t.after(() => ledger.close());
  const enclave = new EnclaveCalls(ledger);
  let announce = () => {};
  ledger.onBlock(() => announce());
  const nextAnnouncement = () => new Promise((resolve) => (announce = resolve));
  const { requestKey } = await enclave.identity();

  await t.test('a commit is announced', async () => {
    const tick = await enclave.invoke([], { tick: true });
    await Promise.all([nextAnnouncement(), enclave.endorse(tick)]);
  });

  await t.test("a refusal is the chaincode's bare text, from evaluate and submit alike", async () => {
    const call = { chaincode: 'ercc', name: 'burnBooks', transient: { large: new Uint8Array(16e6) } };
    const refusal = await ledger.evaluate(call).catch((error) => error);
    assert.equal(refusal.kind, 'refused');
    assert.doesNotMatch(refusal.message, /peer|status/);
    await assert.rejects(ledger.submit(call), { kind: 'refused', message: refusal.message });
  });

  await t.test('the peer and the orderer refuse half a signature', async () => {
    const session = await openSession(connection, connection.sites[0]);
    t.after(() => session.close());
    const signer = session.identity.user.getSigningIdentity();
    const whole = signer.sign;
    const { endorsement, values } = await enclave.invoke([], { tick: true });
    const call = { chaincode: 'library', name: '__endorse', args: [endorsement], transient: values };
    const proposal = propose(session, call);
    await proposal.send({ targets: session.channel.getEndorsers() });
    const order = async () => {
      const transaction = proposal.newCommit();
      transaction.build(session.identity);
      transaction.sign(session.identity);
      return (await transaction.send({ targets: session.channel.getCommitters() })).status;
    };
    for (const forge of [
      (message) => whole(message).subarray(0, -ML_DSA_BYTES),
      (message) => whole(message).subarray(-ML_DSA_BYTES),
      await signerFor({ ...connection, mlDsaSeed: Buffer.alloc(32).toString('base64') }),
    ]) {
      signer.sign = forge;
      await assert.rejects(ask(session, propose(session, call)), /access denied/);
      assert.equal(await order(), 'FORBIDDEN');
    }
    signer.sign = whole;
    assert.deepEqual((await Promise.all([order(), nextAnnouncement()]))[0], 'SUCCESS');
  });

  await t.test('of two writes to one key in a block, one conflicts', async () => {
    // On a busy machine the first can commit before the second is endorsed, which is a refusal.
    let outcomes = [];
    for (let round = 0; round < 20 && !outcomes.includes('conflict'); round++) {
      const ticks = [await enclave.invoke([], { tick: true }), await enclave.invoke([], { tick: true })];
      const outcome = (tick) =>
        enclave.endorse(tick).then(
          () => 'committed',
          (error) => error.kind,
        );
      outcomes = await Promise.all(ticks.map(outcome));
    }
    assert.deepEqual(outcomes.sort(), ['committed', 'conflict']);
  });

  await t.test('a dead enclave is no refusal', async () => {
    process.kill(network.supervisor.pids.enclave, 'SIGKILL');
    const outcome = await enclave.identity().then(
      () => 'back already',
      ({ kind }) => kind,
    );
    assert.match(outcome, /^(unavailable|back already)$/);
    await new Relay(ledger).tick();
  });

  await t.test('the ledger is unavailable without its peer, and returns with it', async () => {
    process.kill(network.supervisor.pids.peer, 'SIGKILL');
    await network.stop();
    await assert.rejects(enclave.identity(), { kind: 'unavailable' });

    [network] = await Promise.all([start(), nextAnnouncement()]);
    await new Relay(ledger).tick();
    assert.deepEqual((await enclave.identity()).requestKey, requestKey);
  });
});
