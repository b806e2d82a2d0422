// The statements behind the known answers of docs/specifications/proofs.md.
import { createHash } from 'node:crypto';

export const shake = (data, outputLength) =>
  new Uint8Array(createHash('shake256', { outputLength }).update(data).digest());
export const fingerprint = (data) => Buffer.from(shake(data, 16)).toString('hex');
export const filled = (byte) => new Uint8Array(32).fill(byte);

export const MOST = 2 ** 32 - 1;
export const SEED = Uint8Array.from({ length: 32 }, (_, i) => i);
export const OWNER = { channel: 'library', account: 'alice', counter: 7n };
export const PAY = { ...OWNER, item: 'month-01', price: 999 };
export const TOP_UP = { ...OWNER, depositId: new TextEncoder().encode('deposit-01') };

export function examples(proofs) {
  const balance = (counter, amount) => proofs.balanceOpening({ ...OWNER, seed: SEED, counter, amount });
  const deposit = (amount) =>
    proofs.depositOpening(
      SEED.map((byte) => byte + 32),
      amount,
    );
  return {
    balance,
    deposit,
    payment: { before: balance(7n, 5000), after: balance(8n, 4001) },
    topUp: { before: balance(7n, 5000), after: balance(8n, 7500), deposit: deposit(2500) },
    commitAll: (openings) =>
      Object.fromEntries(Object.entries(openings).map(([name, opening]) => [name, proofs.commit(opening)])),
  };
}

/** The code of the refusal, or undefined if there is none. */
export function refusal(action) {
  try {
    action();
  } catch (error) {
    if (error.name !== 'CoreError') throw error;
    return error.code;
  }
}
