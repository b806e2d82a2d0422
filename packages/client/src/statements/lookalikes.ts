// Finds the payments that were credited from another file, in which the bank wrote them differently.
import type { Statement } from '@rainforest/statement';
import { type Identity, identityIn } from './identity.ts';

export const DAY_MS = 86_400_000;
/** How far a day of booking and a value date may lie apart, over a long weekend. */
export const NEAR_DAYS = 4;
/** How long after a payment someone may have typed it in. */
const TYPING_DAYS = 31;

export interface Payment extends Identity {
  amount: number;
  /** Empty if it is unmatched. */
  account: string;
}

export interface EarlierDeposit {
  account: string;
  amount: number;
  reference: string;
  issuedAt: string;
}

export interface Lookalike {
  /** `same` is not credited, `doubtful` only if she says so, and `similar` with a warning. */
  verdict: 'same' | 'doubtful' | 'similar';
  account: string;
  why: string;
}

interface File {
  format: Statement['format'];
  /** Its first and its last. */
  days: [string, string];
}

type Source = 'this dialect' | 'another dialect' | 'typed';

/** `shared` is what the two have in common besides the amount, and `days` are those that the earlier one may have. */
type Rule = [
  verdict: Lookalike['verdict'] | undefined,
  source: Source,
  shared: ('text' | 'mark' | 'account')[],
  days: (payment: Payment) => number[],
];

const dayNumber = (day: string): number => Date.parse(day) / DAY_MS;
const within =
  (from: number, to: number) =>
  ({ day }: Payment): number[] => {
    const first = dayNumber(day) + from;
    return Array.from({ length: to - from + 1 }, (_, later) => first + later);
  };
const [sameDay, near] = [within(0, 0), within(-NEAR_DAYS, NEAR_DAYS)];
const dayAndMonthSwapped = ({ day }: Payment): number[] => [
  dayNumber(day.replace(/-(\d\d)-(\d\d)/, '-$2-$1')),
];

/** What the same words under another mark mean. CSV has no ids, and some banks give new ones to each download of OFX. */
const UNDER_ANOTHER_MARK = { CSV: 'same', OFX: 'doubtful', camt: undefined } as const;

/** The surest first. */
function rulesFor({ format, days }: File): Rule[] {
  const [first, last] = [dayNumber(days[0]), dayNumber(days[1])];
  return [
    ['same', 'this dialect', ['account', 'mark'], sameDay],
    ['same', 'another dialect', ['text'], sameDay],
    ['same', 'another dialect', ['account'], sameDay],
    [UNDER_ANOTHER_MARK[format], 'this dialect', ['text'], sameDay],
    // This file covers that deposit's day, and yet has no row for it.
    [
      'doubtful',
      'another dialect',
      ['account'],
      (payment) => near(payment).filter((day) => first <= day && day <= last),
    ],
    ['doubtful', 'another dialect', ['text'], dayAndMonthSwapped],
    ['similar', 'another dialect', ['account'], near],
    ['similar', 'another dialect', [], (payment) => (payment.account ? [] : sameDay(payment))],
    ['similar', 'typed', ['account'], within(0, TYPING_DAYS)],
  ];
}

function reasonFor(verdict: Lookalike['verdict'], source: Source, { day, account }: Payment): string {
  if (source === 'typed') return `The same amount was recorded by hand for this member on ${day}.`;
  if (verdict === 'same') return 'It was credited from another file.';
  return `It may be the payment of ${day} that was credited to account ${account} from another file.`;
}

/** Each deposit accounts for one payment at most. `deposits` must not hold those that the file's own references name. */
export function findLookalikes(
  payments: Payment[],
  deposits: EarlierDeposit[],
  file: File,
): Map<Payment, Lookalike> {
  const unclaimed: Record<Source, Set<Payment>> = {
    'this dialect': new Set(),
    'another dialect': new Set(),
    typed: new Set(),
  };
  for (const { account, amount, reference, issuedAt } of deposits) {
    const identity = identityIn(reference);
    const source = identity?.dialect === payments[0]?.dialect ? 'this dialect' : 'another dialect';
    if (identity) unclaimed[source].add({ ...identity, account, amount });
    else
      unclaimed.typed.add({ day: issuedAt.slice(0, 10), text: '', mark: '', dialect: '', account, amount });
  }

  const found = new Map<Payment, Lookalike>();
  for (const [verdict, source, shared, daysOf] of rulesFor(file)) {
    if (!verdict || unclaimed[source].size === 0) continue;
    const keyOf = (payment: Payment, day: number): string =>
      [day, payment.amount, ...shared.map((name) => payment[name])].join();
    const groups = new Map<string, Payment[]>();
    for (const earlier of unclaimed[source]) {
      const key = keyOf(earlier, dayNumber(earlier.day));
      const group = groups.get(key) ?? [];
      group.push(earlier);
      groups.set(key, group);
    }
    for (const payment of payments.filter((payment) => !found.has(payment))) {
      const candidates = daysOf(payment).map((day) => groups.get(keyOf(payment, day)));
      const earlier = candidates.find((group) => group?.length)?.pop();
      if (!earlier) continue;
      unclaimed[source].delete(earlier);
      found.set(payment, { verdict, account: earlier.account, why: reasonFor(verdict, source, earlier) });
    }
  }
  return found;
}
