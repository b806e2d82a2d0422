import { ReceiptKind, Role, type Member } from '@rainforest/protocol/messages';
import type { MonthFigures, Overview } from '../types.ts';

/** The ledger keeps no totals, since every payment would conflict over them. They come from the receipts. */
export function overviewOf(members: Member[], runningMonth: number): Overview {
  const months = Array.from({ length: runningMonth }, (_, index): MonthFigures => {
    return { month: index + 1, subscribers: 0, takings: 0, refunds: 0 };
  });
  for (const { receipts, closed, paidThrough: lastMonth } of members) {
    const byMonth = new Map<number, number>();
    for (const { kind, month, amount, paidThrough } of receipts) {
      byMonth.set(month, paidThrough);
      const figures = months[month - 1];
      if (figures) figures[kind === ReceiptKind.REFUND ? 'refunds' : 'takings'] += amount;
    }
    let paidThrough = 0;
    for (const figures of months) {
      paidThrough = byMonth.get(figures.month) ?? paidThrough;
      if (paidThrough >= figures.month && !(closed && figures.month > lastMonth)) figures.subscribers++;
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
