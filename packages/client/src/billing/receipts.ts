import { actions, present } from '@rainforest/protocol/channel';
import { isoTime } from '@rainforest/protocol/iso-time';
import { type Member, ReceiptKind } from '@rainforest/protocol/messages';
import { keyHistory } from '../accounts/former-keys.ts';
import type { Actor } from '../actor.ts';
import { openDeposit } from './funds.ts';

/** Money or months that came to an account, or left it. */
export interface Receipt {
  kind: 'deposit' | 'gift' | 'payment' | 'refund' | 'grant' | 'movedIn' | 'movedOut';
  at: string;
  /** Never negative: the kind says which way it went. */
  amount: number;
  months: number;
  /** A deposit that a treasurer took back. */
  voided: boolean;
}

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
