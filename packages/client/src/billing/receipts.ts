import { actions, present } from '@rainforest/protocol/channel';
import { isoTime } from '@rainforest/protocol/iso-time';
import { type Facts, type Member, ReceiptKind } from '@rainforest/protocol/messages';
import { keyHistory } from '../accounts/former-keys.ts';
import type { Actor } from '../actor.ts';
import { type Seller, toSeller } from '../facts.ts';
import { openDeposit } from './funds.ts';

/** Money or months that came to an account, or left it. */
export interface Receipt {
  kind: 'deposit' | 'gift' | 'payment' | 'refund' | 'grant' | 'movedIn' | 'movedOut';
  at: string;
  /** Never negative: the kind says which way it went. */
  amount: number;
  months: number;
  /** A deposit that a treasurer took back, or the payment that it made. */
  voided: boolean;
  /** A payment that a transfer or a card made at once, and not her balance. Its deposit shows the whole amount. */
  direct: boolean;
  /** Such as "1234-5671-3". Only payments and refunds have one. */
  number: string | null;
  /** These two are as they were at the time. */
  seller: Seller | null;
  /** In hundredths of a percent. */
  taxRate: number;
  /** The part of a payment's amount that is tax. */
  tax: number;
}

const KINDS: Partial<Record<ReceiptKind, Receipt['kind']>> = {
  [ReceiptKind.PAYMENT]: 'payment',
  [ReceiptKind.REFUND]: 'refund',
  [ReceiptKind.GRANT]: 'grant',
  [ReceiptKind.MOVED_IN]: 'movedIn',
  [ReceiptKind.MOVED_OUT]: 'movedOut',
};

const NO_SALE = { direct: false, number: null, seller: null, taxRate: 0, tax: 0 };

/** Prices include the tax. */
const taxIn = (amount: number, rate: number): number => Math.round((amount * rate) / (10_000 + rate));

/** Those that the enclave can read, oldest first. The ledger only appends to them, so a number never changes. */
export function receiptsOf({ account, receipts }: Member, facts: Facts): Receipt[] {
  const sellers = [...facts.formerSellers, facts.seller];
  let numbered = 0;
  return receipts.map(({ amount, months, voided, depositId, ...stored }) => {
    const kind = present(KINDS[stored.kind]);
    const receipt = { kind, at: isoTime(stored.at), amount, months, voided, ...NO_SALE };
    if (kind !== 'payment' && kind !== 'refund') return receipt;
    const seller = sellers[stored.seller];
    // A refund returns money that never bought anything.
    const taxRate = kind === 'payment' ? (seller?.taxRate ?? 0) : 0;
    return {
      ...receipt,
      direct: depositId.length > 0,
      number: `${account}-${++numbered}`,
      seller: toSeller(seller),
      taxRate,
      tax: taxIn(amount, taxRate),
    };
  });
}

export async function readReceipts(actor: Actor): Promise<Receipt[]> {
  const [status, { deposits }] = await Promise.all([
    actor.enclave.read(actions.getStatus, {}),
    actor.enclave.read(actions.getDeposits, {}),
  ]);
  const history = await keyHistory(actor, status.formerKeys);
  const receipts: Receipt[] = [];
  for (const { deposit, at, gift, voided, purchase } of deposits) {
    const rest = (await openDeposit(actor, history, present(deposit)))?.amount ?? 0;
    const amount = rest + (purchase?.price ?? 0);
    receipts.push({
      kind: gift ? 'gift' : 'deposit',
      at: isoTime(at),
      amount,
      months: 0,
      voided,
      ...NO_SALE,
    });
  }
  receipts.push(...receiptsOf(present(status.member), present(status.facts)));
  // Within one second, a deposit counts as earlier than the payment that it may have funded.
  return receipts.sort((a, b) => a.at.localeCompare(b.at)).reverse();
}
