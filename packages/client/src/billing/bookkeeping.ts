// The ledger keeps no totals. A treasurer's device adds them up from the deposits, gift codes and receipts.
import { RainforestError } from '@rainforest/protocol/errors';
import type { Receipt } from './receipts.ts';
import type { RecordedDeposit, RecordedGift } from './treasury-record.ts';

export interface MemberReceipt extends Receipt {
  account: string;
  name: string;
}

/** Each list is oldest first. */
export interface MoneyRecords {
  deposits: RecordedDeposit[];
  gifts: RecordedGift[];
  receipts: MemberReceipt[];
}

/** Since the founding, without what was voided. */
export interface Totals {
  paidIn: number;
  giftsRedeemed: number;
  /** On months. */
  spent: number;
  refunded: number;
  /** The sum of all balances, with those that closed accounts left behind. */
  owed: number;
  /** What the codes that nobody has redeemed are worth. It is not in `owed`. */
  giftsOutstanding: number;
  /** How many records are under a key that she lacks. What they added to balances is left out. */
  unreadable: number;
}

const sumOf = <Item>(items: Item[], worth: (item: Item) => number): number =>
  items.reduce((sum, item) => sum + worth(item), 0);

export function totalsOf({ deposits, gifts, receipts }: MoneyRecords): Totals {
  const standing = deposits.filter(({ state }) => state !== 'void');
  const giftsIn = (wanted: RecordedGift['state']): number =>
    sumOf(gifts, ({ state, amount }) => (state === wanted ? amount : 0));
  const fromBalances = (wanted: Receipt['kind']): number =>
    sumOf(receipts, ({ kind, direct, amount }) => (kind === wanted && !direct ? amount : 0));
  const paidIn = sumOf(standing, ({ amount, price }) => Math.max(amount, price));
  // A purchase is taken from its deposit, so one that is made while the lists are read counts on both sides or on neither.
  const spent = sumOf(standing, ({ price }) => price) + fromBalances('payment');
  const [giftsRedeemed, refunded] = [giftsIn('spent'), fromBalances('refund')];
  return {
    paidIn,
    giftsRedeemed,
    spent,
    refunded,
    owed: paidIn + giftsRedeemed - spent - refunded,
    giftsOutstanding: giftsIn('unspent'),
    unreadable: [...deposits, ...gifts].filter(({ readable, state }) => !readable && state !== 'void').length,
  };
}

/** One line of a month's report. Voiding is a line of its own, with negative amounts, so a past report stays true. */
export interface Booking {
  at: string;
  kind: `${'' | 'voided '}${'deposit' | 'card payment' | 'gift code' | 'sale'}` | 'refund';
  /** Null if its record is under a key that she lacks. */
  amount: number | null;
  account?: string;
  name?: string;
  reference?: string;
  receipt?: Receipt;
}

export function checkReportMonth(month: string): void {
  if (!/^\d{4}-(?:0[1-9]|1[0-2])$/.test(month))
    throw new RainforestError('BAD_INPUT', 'Name the month by its year and its number, as in 2027-01.');
}

/** For a calendar month in UTC, oldest first. */
export function bookingsOf({ deposits, gifts, receipts }: MoneyRecords, month: string): Booking[] {
  const [entered, voided]: [Booking[], Booking[]] = [[], []];
  function book(
    entry: Booking & { kind: 'deposit' | 'card payment' | 'gift code' | 'sale' },
    voidedAt?: string,
  ): void {
    entered.push(entry);
    if (voidedAt)
      voided.push({
        ...entry,
        at: voidedAt,
        kind: `voided ${entry.kind}`,
        amount: entry.amount && -entry.amount,
      });
  }
  const endOf = ({ state, voidedAt, issuedAt }: RecordedDeposit | RecordedGift): string | undefined =>
    state === 'void' ? (voidedAt ?? issuedAt) : undefined;
  const voidedPurchases = new Map<string, (string | undefined)[]>();
  for (const deposit of deposits) {
    const { issuedAt: at, byCard, readable, amount, account, name, reference, months, state } = deposit;
    book(
      {
        at,
        kind: byCard ? 'card payment' : 'deposit',
        amount: readable ? amount : null,
        account,
        name,
        reference,
      },
      endOf(deposit),
    );
    if (months > 0 && state === 'void')
      voidedPurchases.set(account, [...(voidedPurchases.get(account) ?? []), endOf(deposit)]);
  }
  for (const gift of gifts)
    book({ at: gift.issuedAt, kind: 'gift code', amount: gift.readable ? gift.amount : null }, endOf(gift));
  for (const receipt of receipts) {
    const { at, kind, amount, account, name } = receipt;
    if (kind === 'refund') entered.push({ at, kind, amount, account, name, receipt });
    // A member's voided purchases and her voided receipts are in the same order.
    if (kind === 'payment')
      book(
        { at, kind: 'sale', amount, account, name, receipt },
        receipt.voided ? voidedPurchases.get(account)?.shift() : undefined,
      );
  }
  return [...entered, ...voided]
    .filter(({ at }) => at.startsWith(month))
    .sort((a, b) => Date.parse(a.at) - Date.parse(b.at));
}
