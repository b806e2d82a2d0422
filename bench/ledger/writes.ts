// The library's side of the ledger benchmark: each kind of write, ready to send.
import assert from 'node:assert/strict';
import { randomBytes, randomInt } from 'node:crypto';
import { toolkit } from '@rainforest/client';
import { Server } from '@rainforest/client/keyless';
import { type Actor, balanceAt, deriveKeys, type Keys, pay, readFunds } from '@rainforest/client/testing';
import { actions, Enclave, type Signer } from '@rainforest/protocol/channel';
import { PRICE } from '../../e2e/support/sdk.js';
import type { Call } from './load.ts';
import { sealBeforehand, type Target } from './sealed.ts';

const LWE = { modulus: 3329, side: 64, bound: 2 };

const newKeys = (): Promise<Keys> => deriveKeys(randomBytes(32));
const application = ({ encapsulationKey }: Keys): { name: string; encapsulationKey: Uint8Array } => ({
  name: 'Reader',
  encapsulationKey,
});

export async function registration(target: Target): Promise<Call> {
  const keys = await newKeys();
  return sealBeforehand(target, keys, (enclave) => enclave.write(actions.register, application(keys)));
}

export function grant(target: Target, librarian: Signer, account: string): Promise<Call> {
  return sealBeforehand(target, librarian, (enclave) =>
    enclave.write(actions.grantMonths, { account, months: 1 }),
  );
}

/** `putVerificationResult` of a new LWE statement, with its proof and a signature by a new key. */
export async function verification(target: Target, apiKey: Signer): Promise<Call> {
  const { modulus, side, bound } = LWE;
  const vector = (entry: () => number): number[] => Array.from({ length: side }, entry);
  const short = (): number => randomInt(-bound, bound + 1);
  const secret = vector(short);
  const matrix = Array.from({ length: side }, () => vector(() => randomInt(modulus)));
  const image = matrix.map((row) => row.reduce((sum, a, j) => sum + a * (secret[j] ?? 0), short()) % modulus);
  const bounds = { secretBound: bound, errorBound: bound };
  const statement = { kind: 'lwe', label: 'bench', modulus, ...bounds, matrix, target: image } as const;
  const { claim } = await toolkit.prove(statement, { secret });
  const author = await newKeys();
  const signed = { msg: claim, sig: author.sign(claim), pk: author.publicKey, ver: 65 };
  return sealBeforehand(target, apiKey, async (enclave) => {
    assert.ok((await enclave.write(actions.recordClaim, { signed })).verdict?.valid);
  });
}

/** Of a member, all that paying needs. */
export type Payer = Pick<Actor, 'account' | 'keys' | 'enclave'>;

export async function joinAsPayer(target: Target): Promise<Payer> {
  const keys = await newKeys();
  const enclave = new Enclave(new Server(target.url), target, keys);
  return { ...(await enclave.write(actions.register, application(keys))), keys, enclave };
}

/** One member's next payments, of a month each. Each spends a deposit, if the balance does not cover it. */
export async function payments(target: Target, payer: Payer, count: number): Promise<Call[]> {
  const status = await payer.enclave.read(actions.getStatus, {});
  const funds = await readFunds(payer as Actor, status);
  const calls: Call[] = [];
  while (calls.length < count) {
    const order = { item: 'months/1', price: PRICE, firstMonth: status.nextMonth + calls.length };
    calls.push(
      await sealBeforehand(target, payer.keys, (enclave) =>
        pay({ ...payer, enclave } as Actor, funds, order, {
          write: (action, request) => enclave.write(action, request),
        }),
      ),
    );
    const { counter, amount } = funds.balance;
    const spent = amount < PRICE ? funds.deposits.shift() : undefined;
    const left = amount + (spent?.amount ?? 0) - PRICE;
    funds.balance = await balanceAt(payer as Actor, counter + (spent ? 2n : 1n), left);
  }
  return calls;
}
