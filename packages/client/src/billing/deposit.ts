import { loadProofs } from '@rainforest/pq-wasm/proof';
import { hex } from '@scure/base';
import { actions, present } from '../actions/enclave.ts';
import type { Actor } from '../actor.ts';
import { fields, randomBytes, sameBytes, utf8 } from '../bytes.ts';
import { RainforestError } from '../errors.ts';
import { KEY_SIZE } from '../symmetric.ts';
import type { Deposit } from '../types.ts';
import { sealDepositOpening } from './funds.ts';
import { checkPositiveAmount } from './money.ts';
import {
  depositIdOf,
  MAX_REFERENCE_BYTES,
  openRecord,
  requireTreasuryKey,
  sealRecord,
} from './treasury-key.ts';

export interface DepositOrder {
  account: string;
  /** In minor units. */
  amount: number;
  /** Such as a receipt's number. The library takes each reference once. */
  reference?: string;
}

export async function deposit(actor: Actor, { amount, ...order }: DepositOrder): Promise<Deposit> {
  const reference = order.reference?.normalize('NFC').trim() ?? '';
  checkPositiveAmount(amount, 'A deposit');
  if (utf8(reference).length > MAX_REFERENCE_BYTES) {
    throw new RainforestError('TOO_LARGE', `A reference may have at most ${MAX_REFERENCE_BYTES} bytes.`);
  }
  const { enclave, journal, keys } = actor;
  const treasuryKey = await requireTreasuryKey(actor);
  const { member } = await enclave.read(actions.findMember, { account: order.account });
  const { account, encapsulationKey } = present(member);
  const { libraryId } = enclave;
  const proofs = await loadProofs();

  return journal.run(['deposit', account, amount, reference], async (actionId) => {
    const id = reference ? depositIdOf(treasuryKey, reference) : actionId;
    const seed = randomBytes(KEY_SIZE);
    const commitment = proofs.commit(proofs.depositOpening(seed, amount));
    const request = {
      account,
      deposit: {
        id,
        commitment,
        opening: await sealDepositOpening(libraryId, encapsulationKey, { seed, amount }),
      },
      treasuryRecord: await sealRecord(treasuryKey, id, amount, reference),
      signature: keys.sign(fields('rainforest-deposit-v1', libraryId, account, id, commitment)),
    };
    const result = await enclave.write(actions.issueDeposit, request, actionId);
    return {
      deposit: hex.encode(id),
      account: result.account,
      amount: (await openRecord(treasuryKey, id, result.treasuryRecord)).amount,
      // Each attempt seals its record afresh, so another record means that an earlier attempt counted.
      repeated: !sameBytes(result.treasuryRecord, request.treasuryRecord),
    };
  });
}
