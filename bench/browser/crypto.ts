// Runs in Chromium. Each timer gives milliseconds, and checks its result off the clock.
import { loadProofs } from '@rainforest/pq-wasm/proof';
import { loadTdue, TDUE_SIZES } from '@rainforest/pq-wasm/tdue';
import { signatureTimer } from '../support/unit.ts';

const PRICE = 999;
// The page's clock ticks in tenths of a millisecond, too coarse for one shelf.
const OPENINGS = 5;

const randomBytes = (size: number): Uint8Array => crypto.getRandomValues(new Uint8Array(size));

function timed<Result>(work: () => Result): { result: Result; time: number } {
  const start = performance.now();
  const result = work();
  return { result, time: performance.now() - start };
}

let signatures: ReturnType<typeof signatureTimer> | undefined;

export async function sign(count: number): Promise<number> {
  return (await (signatures ??= signatureTimer()))(count);
}

export async function prove(): Promise<number> {
  const proofs = await loadProofs();
  const owner = { channel: 'library', account: '1234-5671' };
  const context = { ...owner, item: 'months/1', counter: 1n, price: PRICE };
  const seed = randomBytes(32);
  const before = proofs.balanceOpening({ ...owner, seed, counter: 1n, amount: 5000 });
  const after = proofs.balanceOpening({ ...owner, seed, counter: 2n, amount: before.amount - PRICE });
  const { result: proof, time } = timed(() => proofs.provePay(context, before, after));
  proofs.verifyPay(context, { before: proofs.commit(before), after: proofs.commit(after) }, proof);
  return time;
}

export async function token(): Promise<number> {
  const tdue = await loadTdue();
  const seed = randomBytes(TDUE_SIZES.seed);
  const { result: rotation, time } = timed(() => tdue.rotate(seed));
  tdue.accept(tdue.publicKey(seed), rotation.token);
  return time;
}

export async function decrypt(): Promise<number> {
  const tdue = await loadTdue();
  const seed = randomBytes(TDUE_SIZES.seed);
  const message = randomBytes(TDUE_SIZES.capacity);
  const shelf = tdue.encrypt(tdue.publicKey(seed), message);
  const { result, time } = timed(() => Array.from({ length: OPENINGS }, () => tdue.decrypt(seed, shelf)));
  if (!result.every((opened) => message.every((byte, i) => opened[i] === byte))) {
    throw new Error('The shelf holds another message.');
  }
  return time / OPENINGS;
}
