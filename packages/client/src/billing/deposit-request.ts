// The part of a deposit that is the same for a treasurer and for the steward.
import { create } from '@bufbuild/protobuf';
import { loadProofs } from '@rainforest/pq-wasm/proof';
import { fields, randomBytes } from '@rainforest/protocol/bytes';
import { type IssueDepositRequest, IssueDepositRequestSchema } from '@rainforest/protocol/messages';
import { KEY_SIZE } from '@rainforest/protocol/symmetric';
import type { Holder } from '../accounts/former-keys.ts';
import type { Settings } from '../facts.ts';
import type { Issue } from './allowance.ts';
import { sealDepositOpening } from './funds.ts';
import { purchaseFor } from './months.ts';

export interface Payment {
  account: string;
  encapsulationKey: Uint8Array;
  amount: number;
  reference: string;
  /** Undefined if it is to buy no months. */
  prices: Pick<Settings, 'price' | 'plans'> | undefined;
}

export type MadeDeposit = Issue & { request: IssueDepositRequest };

export async function depositRequest(
  { enclave: { libraryId }, keys }: Holder,
  { account, encapsulationKey, amount: whole, prices }: Payment,
  id: Uint8Array,
  forTreasury: Pick<IssueDepositRequest, 'treasuryRecord' | 'keyEpoch' | 'referenceTags'>,
): Promise<MadeDeposit> {
  const {
    months,
    price,
    rest: amount,
  } = prices ? purchaseFor(whole, prices) : { months: 0, price: 0, rest: whole };
  const purchase = months > 0 ? { months, price } : undefined;
  const proofs = await loadProofs();
  const seed = randomBytes(KEY_SIZE);
  const commitment = proofs.commit(proofs.depositOpening(seed, amount));
  const request = create(IssueDepositRequestSchema, {
    account,
    deposit: {
      id,
      commitment,
      opening: await sealDepositOpening(libraryId, encapsulationKey, { seed, amount }),
    },
    purchase,
    ...forTreasury,
    signature: keys.sign(fields('rainforest-deposit-v1', libraryId, account, id, commitment)),
  });
  return { id, seed, amount, price: purchase?.price, request };
}
