import { create } from '@bufbuild/protobuf';
import { loadProofs } from '@rainforest/pq-wasm/proof';
import { fields, randomBytes, sameBytes, utf8 } from '@rainforest/protocol/bytes';
import { actions, present } from '@rainforest/protocol/channel';
import { RainforestError } from '@rainforest/protocol/errors';
import { type IssueDepositRequest, IssueDepositRequestSchema } from '@rainforest/protocol/messages';
import { damaged, KEY_SIZE } from '@rainforest/protocol/symmetric';
import { hex } from '@scure/base';
import type { Purpose, WriteOptions } from '../actions/wish.ts';
import type { Actor } from '../actor.ts';
import { type Issue, proveAllowance } from './allowance.ts';
import { sealDepositOpening } from './funds.ts';
import { checkPositiveAmount } from './money.ts';
import { referenceTags } from './references.ts';
import { MAX_REFERENCE_BYTES, openRecord, sealRecord } from './treasury-record.ts';
import { openTreasury, type TreasuryState, withNewestTreasury } from './treasury-state.ts';

export interface Deposit {
  deposit: string;
  account: string;
  amount: number;
  /** It was recorded before: nothing was added, and the other fields describe the first deposit. */
  repeated: boolean;
  /** That first deposit is for another account or amount, so the one that was asked for is not recorded. */
  differs: boolean;
}

export interface DepositOrder {
  account: string;
  /** In minor units. */
  amount: number;
  /** Such as a receipt's number. The library takes each reference once, whatever its case and spacing. */
  reference?: string;
}

/** An order that has been checked, with what its request needs. */
export interface DepositDraft extends Required<DepositOrder> {
  encapsulationKey: Uint8Array;
  treasury: TreasuryState;
}

export async function draftDeposit(actor: Actor, { amount, ...order }: DepositOrder): Promise<DepositDraft> {
  const reference = order.reference?.normalize('NFC').trim() ?? '';
  checkPositiveAmount(amount, 'A deposit');
  if (utf8(reference).length > MAX_REFERENCE_BYTES) {
    throw new RainforestError('TOO_LARGE', `A reference may have at most ${MAX_REFERENCE_BYTES} bytes.`);
  }
  const treasury = await openTreasury(actor);
  const { member } = await actor.enclave.read(actions.findMember, { account: order.account });
  const { account, encapsulationKey } = present(member);
  return { account, amount, reference, encapsulationKey, treasury };
}

export async function makeDeposit(
  { enclave: { libraryId }, keys }: Actor,
  { account, amount, reference, encapsulationKey, treasury }: DepositDraft,
  id: Uint8Array,
): Promise<Issue & { request: IssueDepositRequest }> {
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
    treasuryRecord: await sealRecord(treasury.key, id, amount, reference),
    keyEpoch: treasury.epoch,
    referenceTags: referenceTags(treasury.keys, reference),
    signature: keys.sign(fields('rainforest-deposit-v1', libraryId, account, id, commitment)),
  });
  return { id, seed, amount, request };
}

export async function deposit(actor: Actor, order: DepositOrder & WriteOptions): Promise<Deposit> {
  const draft = await draftDeposit(actor, order);
  const { account, amount, reference } = draft;
  const purpose: Purpose = {
    intent: ['deposit', account, amount, reference],
    what: (money) => `the deposit of ${money(amount)} for account ${account}`,
    guardsItself: reference !== '',
  };
  return actor.journal.run(purpose, order, (wish) =>
    withNewestTreasury(actor, draft.treasury, async (treasury) => {
      const { request, ...issue } = await makeDeposit(actor, { ...draft, treasury }, wish.id);
      const allowance = await proveAllowance(actor, treasury, { issues: [issue] });
      const result = await wish.write(actions.issueDeposit, { ...request, allowance });
      const id = result.repeated ? result.firstId : issue.id;
      const record = await openRecord(treasury.keys, id, result.treasuryRecord);
      if (!record) throw damaged('The deposit’s record');
      return {
        deposit: hex.encode(id),
        account: result.account,
        amount: record.amount,
        // Each attempt seals its record afresh, so another record means that an earlier attempt counted.
        repeated: !sameBytes(result.treasuryRecord, request.treasuryRecord),
        differs: result.account !== account || record.amount !== amount,
      };
    }),
  );
}
