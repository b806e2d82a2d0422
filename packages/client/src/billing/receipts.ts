import { actions, present } from '@rainforest/protocol/channel';
import { type Member, ReceiptKind } from '@rainforest/protocol/messages';
import { keyHistory } from '../accounts/former-keys.ts';
import type { Actor } from '../actor.ts';
import { isoTime } from '../iso-time.ts';
import type { Receipt } from '../types.ts';
import { openDeposit } from './funds.ts';

const KINDS: Partial<Record<ReceiptKind, Receipt['kind']>> = {
  [ReceiptKind.PAYMENT]: 'payment',
  [ReceiptKind.REFUND]: 'refund',
  [ReceiptKind.GRANT]: 'grant',
  [ReceiptKind.MOVED_IN]: 'movedIn',
  [ReceiptKind.MOVED_OUT]: 'movedOut',
};

/** Those that the enclave can read, oldest first. */
export function receiptsOf({ receipts }: Member): Receipt[] {
  return receipts.map(({ kind, at, amount, months }) => {
    return { kind: present(KINDS[kind]), at: isoTime(at), amount, months, voided: false };
  });
}

export async function readReceipts(actor: Actor): Promise<Receipt[]> {
  const [status, { deposits }] = await Promise.all([
    actor.enclave.read(actions.getStatus, {}),
    actor.enclave.read(actions.getDeposits, {}),
  ]);
  const history = await keyHistory(actor, status.formerKeys);
  const receipts: Receipt[] = [];
  for (const { deposit, at, gift, voided } of deposits) {
    const amount = (await openDeposit(actor, history, present(deposit)))?.amount ?? 0;
    receipts.push({ kind: gift ? 'gift' : 'deposit', at: isoTime(at), amount, months: 0, voided });
  }
  receipts.push(...receiptsOf(present(status.member)));
  // Within one second, a deposit counts as earlier than the payment that it may have funded.
  return receipts.sort((a, b) => a.at.localeCompare(b.at)).reverse();
}
