import { loadProofs } from '@rainforest/pq-wasm/proof';
import { hex } from '@scure/base';
import { sealParcel } from '../accounts/parcel.ts';
import { actions, present } from '../actions/enclave.ts';
import type { Actor } from '../actor.ts';
import { fields, randomBytes, utf8 } from '../bytes.ts';
import { RainforestError } from '../errors.ts';
import { KEY_SIZE } from '../symmetric.ts';
import type { Deposit } from '../types.ts';
import { encodeDepositOpening } from './funds.ts';
import { checkAmount } from './money.ts';
import { depositIdOf, MAX_REFERENCE_BYTES, openTreasuryKey, recordedAmount, sealRecord } from './treasury.ts';

export interface DepositOrder {
  account: string;
  /** In minor units. */
  amount: number;
  /** Such as a receipt's number. The library takes each reference once. */
  reference?: string;
}

export async function deposit(actor: Actor, { amount, ...order }: DepositOrder): Promise<Deposit> {
  const reference = order.reference?.normalize('NFC').trim() ?? '';
  checkAmount(amount, 'A deposit');
  if (amount === 0) throw new RainforestError('BAD_INPUT', 'A deposit must be more than nothing.');
  if (utf8(reference).length > MAX_REFERENCE_BYTES) {
    throw new RainforestError('TOO_LARGE', `A reference may have at most ${MAX_REFERENCE_BYTES} bytes.`);
  }
  const { enclave, journal, keys } = actor;
  const treasuryKey = await openTreasuryKey(actor);
  if (!treasuryKey) throw new RainforestError('FORBIDDEN', 'Only a treasurer may record a deposit.');
  const { member } = await enclave.read(actions.findMember, { account: order.account });
  const { account, encapsulationKey } = present(member);
  const { libraryId } = enclave;
  const proofs = await loadProofs();

  return journal.run(JSON.stringify(['deposit', account, amount, reference]), async (actionId, isRetry) => {
    const id = reference ? depositIdOf(treasuryKey, reference) : actionId;
    const seed = randomBytes(KEY_SIZE);
    const commitment = proofs.commit(proofs.depositOpening(seed, amount));
    const label = { libraryId, purpose: 'deposit' } as const;
    const request = {
      account,
      deposit: {
        id,
        commitment,
        opening: await sealParcel(encapsulationKey, label, encodeDepositOpening(seed, amount)),
      },
      treasuryRecord: await sealRecord(treasuryKey, id, amount, reference),
      signature: keys.sign(fields('rainforest-deposit-v1', libraryId, account, id, commitment)),
    };
    const earlier = isRetry ? await enclave.outcome(actions.issueDeposit, actionId) : undefined;
    const result = earlier ?? (await enclave.write(actions.issueDeposit, request, actionId));
    return {
      deposit: hex.encode(id),
      account: result.account,
      amount: await recordedAmount(treasuryKey, id, result.treasuryRecord),
      repeated: result.repeated || earlier !== undefined,
    };
  });
}
