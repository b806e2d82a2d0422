// A gift is a deposit to whoever holds its code. The code yields a signing key, so it never travels.
import { loadMlDsa } from '@rainforest/pq-wasm/ml-dsa';
import { loadProofs } from '@rainforest/pq-wasm/proof';
import { fields, readUint32, sameBytes, uint32, type Bytes } from '@rainforest/protocol/bytes';
import { actions, keyId, type Signer } from '@rainforest/protocol/channel';
import { RainforestError } from '@rainforest/protocol/errors';
import { Max } from '@rainforest/protocol/limits';
import type { Gift } from '@rainforest/protocol/messages';
import { derive, unwrap, wrap } from '@rainforest/protocol/symmetric';
import { hex } from '@scure/base';
import { readStatus, type Status } from '../accounts/status.ts';
import type { Purpose, Repeatable, WriteOptions } from '../actions/wish.ts';
import type { Actor } from '../actor.ts';
import { CODE_SECRET_SIZE, formatCode, parseCode } from '../typed-code.ts';
import { type Issue, proveAllowance } from './allowance.ts';
import { sealDepositOpening } from './funds.ts';
import { checkPositiveAmount } from './money.ts';
import { DEPOSIT_ID_SIZE, sealRecord } from './treasury-record.ts';
import { openTreasury, withNewestTreasury } from './treasury-state.ts';

export const MAX_GIFTS = 1000;

export interface GiftOrder {
  /** Of each code, in minor units. */
  amount: number;
  count?: number;
}

interface GiftKeys {
  id: Bytes;
  signer: Signer;
  openingSeed: Bytes;
  amountKey: Bytes;
}

async function giftKeys(libraryId: string, secret: Uint8Array): Promise<GiftKeys> {
  const key = (purpose: string): Bytes =>
    derive(secret, fields('rainforest-gift-key-v1', libraryId, purpose));
  const dsa = await loadMlDsa(65);
  const { publicKey, secretKey } = dsa.keysFromSeed(key('signing'));
  return {
    id: Uint8Array.from(keyId(publicKey).subarray(0, DEPOSIT_ID_SIZE)),
    signer: { publicKey, sign: (message) => dsa.sign(message, secretKey) },
    openingSeed: key('opening'),
    amountKey: key('amount'),
  };
}

export function checkGiftOrder({ amount, count = 1 }: GiftOrder, most: number): void {
  checkPositiveAmount(amount, 'A gift');
  if (!Number.isInteger(count) || count < 1 || count > most) {
    throw new RainforestError('BAD_INPUT', `You can make 1 to ${most} gift codes at once.`);
  }
}

/** Derived, so that a retry returns the codes that an earlier attempt may have issued. */
export function giftSecrets(wishSecret: Uint8Array, count: number): Bytes[] {
  return Array.from({ length: count }, (_, index) =>
    derive(wishSecret, fields('rainforest-gift-code-v2', uint32(index)), CODE_SECRET_SIZE),
  );
}

export async function issueGifts(
  actor: Actor,
  { amount, count = 1, ...options }: GiftOrder & WriteOptions,
): Promise<string[] & Repeatable> {
  checkGiftOrder({ amount, count }, MAX_GIFTS);
  const opened = await openTreasury(actor);
  const purpose: Purpose = {
    intent: ['gift', amount, count],
    what: (money) => `the order of ${count} gift ${count === 1 ? 'code' : 'codes'} of ${money(amount)}`,
    steps: Math.ceil(count / Max.GIFTS_PER_REQUEST),
  };
  return actor.journal.run(purpose, options, async (wish) => {
    const secrets = giftSecrets(wish.secret, count);
    for (let start = 0; start < count; start += Max.GIFTS_PER_REQUEST) {
      const batch = secrets.slice(start, start + Max.GIFTS_PER_REQUEST);
      await withNewestTreasury(actor, opened, async (treasury) => {
        const issues = await Promise.all(
          batch.map((secret) => makeGift(actor, treasury.key, secret, amount)),
        );
        const gifts = issues.map(({ gift }) => gift);
        const reserve = amount * (count - start - batch.length);
        const allowance = await proveAllowance(actor, treasury, { issues, reserve });
        const step = start / Max.GIFTS_PER_REQUEST;
        await wish.write(actions.issueGifts, { gifts, allowance, keyEpoch: treasury.epoch }, { step });
      });
    }
    const codes = secrets.map((secret) => formatCode('gift code', secret));
    // Not enumerable, so that the result stays a plain list of codes.
    return Object.defineProperty(codes, 'repeated', { value: wish.repeated }) as string[] & Repeatable;
  });
}

export async function makeGift(
  { enclave: { libraryId }, keys }: Actor,
  treasuryKey: Uint8Array,
  secret: Uint8Array,
  amount: number,
): Promise<Issue & { gift: Omit<Gift, '$typeName' | '$unknown'> }> {
  const [{ id, openingSeed, amountKey }, proofs] = await Promise.all([
    giftKeys(libraryId, secret),
    loadProofs(),
  ]);
  const commitment = proofs.commit(proofs.depositOpening(openingSeed, amount));
  const gift = {
    id,
    commitment,
    amount: await wrap(amountKey, id, uint32(amount)),
    // With the code, so that a treasurer can print it again.
    treasuryRecord: await sealRecord(treasuryKey, id, amount, formatCode('gift code', secret)),
    signature: keys.sign(fields('rainforest-gift-v1', libraryId, id, commitment)),
  };
  return { id, seed: openingSeed, amount, gift };
}

export async function redeemGift(
  actor: Actor,
  code: string,
  options: WriteOptions = {},
): Promise<Status & Repeatable> {
  const { account, enclave, journal, keys } = actor;
  const {
    id,
    signer,
    openingSeed: seed,
    amountKey,
  } = await giftKeys(enclave.libraryId, parseCode('gift code', code));
  const purpose = { intent: ['redeem', hex.encode(id)], what: () => 'the use of a gift code' };
  return journal.run(purpose, options, async (wish) => {
    if (wish.repeated) return { ...(await readStatus(actor)), repeated: true };
    const [gift, proofs] = await Promise.all([enclave.as(signer).read(actions.getGift, {}), loadProofs()]);
    const amount = readUint32(await unwrap(amountKey, id, gift.amount, 'The gift'));
    if (!sameBytes(proofs.commit(proofs.depositOpening(seed, amount)), gift.commitment)) {
      throw new RainforestError('DAMAGED', 'The gift is damaged: its amount does not fit its commitment.');
    }
    const opening = await sealDepositOpening(enclave.libraryId, keys.encapsulationKey, { seed, amount });
    await wish.write(actions.redeemGift, { account, opening }, { cosigner: signer });
    return { ...(await readStatus(actor)), repeated: false };
  });
}
