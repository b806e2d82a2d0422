// How the steward records what a payment provider confirms. It keeps nothing: the ledger says how far each has come.
import { sha256 } from '@noble/hashes/sha2.js';
import { type Bytes, fields } from '@rainforest/protocol/bytes';
import { actions, present } from '@rainforest/protocol/channel';
import { ignoring, RainforestError } from '@rainforest/protocol/errors';
import { Max } from '@rainforest/protocol/limits';
import { type FindPayeesResponse, ProposalState } from '@rainforest/protocol/messages';
import type { Holder } from '../accounts/former-keys.ts';
import { batchesOf } from '../batches.ts';
import { proveAllowance } from '../billing/allowance.ts';
import { depositRequest } from '../billing/deposit-request.ts';
import { type Incident, INCIDENT_KINDS } from '../billing/incidents.ts';
import { checkAmount, checkPositiveAmount } from '../billing/money.ts';
import { sealToInbox } from '../billing/treasury-inbox.ts';
import { checkReference, DEPOSIT_ID_SIZE, type TreasuryRecord } from '../billing/treasury-record.ts';
import { discloseTo } from '../committee/disclosure.ts';

export interface ConfirmedPayment {
  /** The provider's. Each counts once. */
  id: string;
  account: string;
  /** In the library's minor units. */
  amount: number;
}

/** `proposed` waits for the committee, and `repeated` is on the ledger already, or was and has been voided. */
export type PaymentOutcome = 'recorded' | 'repeated' | 'proposed' | 'declined';

export interface IncidentReport {
  /** The provider's. Each counts once. */
  id: string;
  kind: Incident['kind'];
  account?: string | null;
  /** The `id` of the payment that it concerns. */
  paymentId: string;
  amount: number;
  /** What a treasurer looks for at the provider. */
  reference: string;
}

/** No secret goes in, so a later steward gives a payment the same id. */
function idFor(
  { enclave }: Pick<Holder, 'enclave'>,
  kind: 'payment' | 'incident' | 'proposal',
  ...parts: string[]
): Bytes {
  return sha256(fields('rainforest-steward-id-v1', enclave.libraryId, kind, ...parts)).slice(
    0,
    DEPOSIT_ID_SIZE,
  );
}

async function recordFor(
  { enclave }: Holder,
  { treasuryInbox, keyEpoch }: FindPayeesResponse,
  id: Uint8Array,
  record: TreasuryRecord,
): Promise<{ treasuryRecord: Bytes; keyEpoch: number }> {
  if (treasuryInbox.length === 0)
    throw new RainforestError(
      'UNAVAILABLE',
      'The treasury’s key must be changed first. That happens when a treasurer next opens the desk.',
    );
  return { treasuryRecord: await sealToInbox(enclave.libraryId, treasuryInbox, id, record), keyEpoch };
}

/** What the committee has made of the payment, or else the id under which to ask. */
async function standingOf(steward: Holder, paymentId: string): Promise<'proposed' | 'declined' | Bytes> {
  for (let attempt = 0; ; attempt++) {
    const id = idFor(steward, 'proposal', steward.account, paymentId, String(attempt));
    const found = await steward.enclave.read(actions.getProposal, { id }).catch(ignoring('NOT_FOUND'));
    if (!found) return id;
    const { state, deadline } = present(found.proposal);
    if (state === ProposalState.DECLINED) return 'declined';
    if (state === ProposalState.OPEN && steward.enclave.now() <= deadline) return 'proposed';
  }
}

export async function areRecorded(
  steward: Pick<Holder, 'enclave'>,
  paymentIds: string[],
): Promise<boolean[]> {
  const recorded: boolean[] = [];
  for (const batch of batchesOf(paymentIds, Max.LOOKUPS_PER_REQUEST)) {
    const depositIds = batch.map((id) => idFor(steward, 'payment', id));
    recorded.push(...(await steward.enclave.read(actions.findPayees, { depositIds })).recorded);
  }
  return recorded;
}

export async function recordPayment(steward: Holder, payment: ConfirmedPayment): Promise<PaymentOutcome> {
  const { enclave, keys } = steward;
  const { amount } = payment;
  checkPositiveAmount(amount, 'A payment');
  if (!payment.id) throw new RainforestError('BAD_INPUT', 'A payment needs the provider’s id.');
  const [id, reference] = [idFor(steward, 'payment', payment.id), checkReference(payment.id)];
  // Asked before any recording, so that next month's allowance does not let in what the committee has declined.
  const standing = await standingOf(steward, payment.id);
  const found = await enclave.read(actions.findPayees, { accounts: [payment.account], depositIds: [id] });
  if (found.recorded[0]) return 'repeated';
  if (typeof standing === 'string') return standing;
  const [{ account, encapsulationKey, closed, suspended }, facts] = [
    present(found.payees[0]),
    present(found.facts),
  ];
  if (!account || closed)
    throw new RainforestError('NOT_FOUND', 'The payment is for an account that is closed or unknown.');

  const prices = facts.paymentsToBalance || suspended ? undefined : facts;
  const forTreasury = { ...(await recordFor(steward, found, id, { amount, reference })), referenceTags: [] };
  const { request, ...issue } = await depositRequest(
    steward,
    { account, encapsulationKey, amount, reference, prices },
    id,
    forTreasury,
  );
  const key = keys.secret('memo');
  const allowance = await proveAllowance(
    steward,
    { key, keys: [{ epoch: 0, key }], allowance: found.allowance },
    { issues: [issue] },
  );
  if (allowance ?? !found.allowance) {
    const { repeated } = await enclave.write(actions.issueDeposit, { ...request, allowance });
    return repeated ? 'repeated' : 'recorded';
  }
  const approvers = found.approvers.filter((approver) => approver.account && !approver.closed);
  const disclosure = await discloseTo(steward, standing, approvers, () => ({
    amount: issue.amount,
    seeds: [issue.seed],
    text: reference,
  }));
  await enclave.write(actions.propose, {
    id: standing,
    change: { kind: { case: 'deposit', value: request } },
    disclosure,
  });
  return 'proposed';
}

export async function reportIncident(
  steward: Holder,
  { kind, amount, ...report }: IncidentReport,
): Promise<void> {
  checkAmount(amount, 'The amount');
  const id = idFor(steward, 'incident', kind, report.id);
  const found = await steward.enclave.read(actions.findPayees, {
    accounts: report.account ? [report.account] : [],
  });
  await steward.enclave.write(actions.reportIncident, {
    id,
    kind: INCIDENT_KINDS[kind],
    account: found.payees[0]?.account,
    depositId: idFor(steward, 'payment', report.paymentId),
    ...(await recordFor(steward, found, id, { amount, reference: checkReference(report.reference) })),
  });
}
