// Runs in Chromium. Each function returns its times in milliseconds, and checks its results off the clock.
import { loadProofs } from '@rainforest/pq-wasm/proof';
import { loadTdue } from '@rainforest/pq-wasm/tdue';

const PRICE = 999;

const randomSeed = (): Uint8Array => crypto.getRandomValues(new Uint8Array(32));

function timed<Result>(work: () => Result): { result: Result; time: number } {
  const start = performance.now();
  const result = work();
  return { result, time: performance.now() - start };
}

export async function timePayProofs(count: number): Promise<number[]> {
  const proofs = await loadProofs();
  const owner = { channel: 'library', account: '1234-5671' };
  const context = { ...owner, item: 'months/1', counter: 1n, price: PRICE };
  return Array.from({ length: count }, () => {
    const seed = randomSeed();
    const before = proofs.balanceOpening({ ...owner, seed, counter: 1n, amount: 5000 });
    const after = proofs.balanceOpening({ ...owner, seed, counter: 2n, amount: before.amount - PRICE });
    const { result: proof, time } = timed(() => proofs.provePay(context, before, after));
    proofs.verifyPay(context, { before: proofs.commit(before), after: proofs.commit(after) }, proof);
    return time;
  });
}

export async function timeTokens(count: number): Promise<number[]> {
  const tdue = await loadTdue();
  return Array.from({ length: count }, () => {
    const seed = randomSeed();
    const { result: rotation, time } = timed(() => tdue.rotate(seed));
    tdue.accept(tdue.publicKey(seed), rotation.token);
    return time;
  });
}
