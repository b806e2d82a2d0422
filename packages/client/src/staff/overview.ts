import { ReceiptKind, Role, type Member } from '@rainforest/protocol/messages';

export interface MonthFigures {
  month: number;
  subscribers: number;
  /** What members paid for subscriptions while the month ran. */
  takings: number;
  refunds: number;
}

export interface Overview {
  /** Accounts that are not closed. */
  members: number;
  librarians: number;
  /** Subscribers whom the next rotation shuts out unless they renew. */
  lapsing: number;
  /** From the first month to the running one. */
  months: MonthFigures[];
}

/** The ledger keeps no totals, since every payment would conflict over them. They come from the receipts. */
export function overviewOf(members: Member[], runningMonth: number): Overview {
  const months = Array.from({ length: runningMonth }, (_, index): MonthFigures => {
    return { month: index + 1, subscribers: 0, takings: 0, refunds: 0 };
  });
  for (const { receipts, paidThrough: lastMonth } of members) {
    const byMonth = new Map<number, number>();
    for (const { kind, month, amount, paidThrough } of receipts.filter(({ voided }) => !voided)) {
      byMonth.set(month, paidThrough);
      const figures = months[month - 1];
      if (figures) figures[kind === ReceiptKind.REFUND ? 'refunds' : 'takings'] += amount;
    }
    let paidThrough = 0;
    for (const figures of months) {
      paidThrough = byMonth.get(figures.month) ?? paidThrough;
      // Closing an account or voiding a deposit takes months away, and leaves no receipt.
      if (Math.min(paidThrough, lastMonth) >= figures.month) figures.subscribers++;
    }
  }
  const open = members.filter(({ closed }) => !closed);
  const readers = open.filter(({ roles }) => !roles.includes(Role.LIBRARIAN));
  return {
    members: open.length,
    librarians: open.length - readers.length,
    lapsing: readers.filter(({ paidThrough, suspended }) => paidThrough === runningMonth && !suspended)
      .length,
    months,
  };
}
