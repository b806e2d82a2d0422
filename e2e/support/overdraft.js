import { balanceAt, proveTopUps, readFunds, writeMemo } from '@rainforest/client/testing';
import { loadProofs } from '@rainforest/pq-wasm/proof';
import { actions } from '@rainforest/protocol/channel';
import { loadCheatingProofs } from '../../packages/pq-wasm/test/support/cheating-prover.js';
import { actorOf } from './sdk.js';

/**
 * Pays as a changed client would: with no check of the balance, and a prover that does not check its witness.
 * The balance wraps below zero. With enough money the same request is honest, and succeeds.
 */
export async function payWithoutFunds({ url, phrase, months = 1 }) {
  const actor = await actorOf(url, phrase);
  const status = await actor.enclave.read(actions.getStatus, {});
  const { balance, deposits } = await readFunds(actor, status);
  const { steps, after: before } = await proveTopUps(actor, balance, deposits);
  const [item, price] = [`months/${months}`, months * status.facts.price];
  const after = await balanceAt(actor, before.counter + 1n, (before.amount - price) >>> 0);
  const context = { channel: actor.library.id, account: actor.account, item, counter: before.counter, price };
  return actor.enclave.write(actions.pay, {
    counter: balance.counter,
    topUps: steps,
    item,
    firstMonth: status.nextMonth,
    expectedPrice: price,
    commitment: (await loadProofs()).commit(after),
    proof: (await loadCheatingProofs()).provePay(context, before, after),
    memo: await writeMemo(actor, after),
  });
}
