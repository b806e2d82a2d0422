// ISO 20022's camt.053, in any version. Its sisters camt.052 and camt.054 have the same entries.
import { attribute, childElements, descendants, type MarkupElement, textOf } from '@rainforest/ebook/markup';
import { notAnAmount, withDecimalMark } from './amounts.ts';
import { type Day, dayReader } from './days.ts';
import { tidy } from './limits.ts';
import type { Entry } from './types.ts';

type Unnumbered = Omit<Entry, 'row'>;

function allAt(parent: MarkupElement | undefined, path: string): MarkupElement[] {
  return path
    .toLowerCase()
    .split('/')
    .reduce(
      (found, name) => found.flatMap(childElements).filter((child) => child.name === name),
      parent ? [parent] : [],
    );
}

const firstAt = (parent: MarkupElement | undefined, ...paths: string[]): MarkupElement | undefined =>
  paths.flatMap((path) => allAt(parent, path))[0];
const textAt = (parent: MarkupElement | undefined, ...paths: string[]): string =>
  tidy(textOf(firstAt(parent, ...paths)));

export function camtEntries(document: MarkupElement): Entry[] {
  const readDay = dayReader();
  return descendants(document, 'ntry')
    .flatMap((entry) => paymentsOf(entry, readDay(textAt(entry, 'BookgDt', 'ValDt').slice(0, 10))))
    .map((entry, place) => ({ row: place + 1, ...entry }));
}

/** An entry may book a batch of payments, each with a payer of its own. */
function paymentsOf(entry: MarkupElement, { day, fault }: Day): Unnumbered[] {
  const status = textAt(entry, 'Sts');
  const booked = {
    ...moneyOf(firstAt(entry, 'Amt'), textAt(entry, 'CdtDbtInd')),
    day,
    id: textAt(entry, 'AcctSvcrRef'),
    isReversal: /^(?:true|1)$/.test(textAt(entry, 'RvslInd')),
  };
  booked.fault ??=
    status && status !== 'BOOK' ? `The bank has not booked it: its status is ${status}.` : fault;
  const details = allAt(entry, 'NtryDtls/TxDtls');
  const information = textAt(entry, 'AddtlNtryInf');
  const payment = (detail?: MarkupElement): Unnumbered => ({
    ...booked,
    ...partyOf(detail, booked.isDebit),
    isReversal: booked.isReversal || firstAt(detail, 'RtrInf') !== undefined,
  });
  const unparted = (why: string): Unnumbered[] => [
    { ...payment(), reference: information, fault: `It books several payments at once, ${why}.` },
  ];

  if (details.length < 2) {
    if (Number(textAt(entry, 'NtryDtls/Btch/NbOfTxs')) > 1)
      return unparted('and the file does not list them');
    const only = payment(details[0]);
    return [{ ...only, reference: only.reference || information }];
  }
  const parts = details.map((detail): Unnumbered => {
    const mark = textAt(detail, 'CdtDbtInd') || textAt(entry, 'CdtDbtInd');
    const money = moneyOf(firstAt(detail, 'Amt', 'AmtDtls/TxAmt/Amt', 'AmtDtls/InstdAmt/Amt'), mark);
    const id = textAt(detail, 'Refs/AcctSvcrRef') || booked.id;
    return { ...payment(detail), ...money, id, fault: booked.fault ?? money.fault };
  });
  const sum = parts.reduce((total, part) => total + signedUnits(part), 0n);
  return sum === signedUnits(booked) ? parts : unparted('whose amounts do not add up to it');
}

type Money = Pick<Entry, 'amount' | 'isDebit' | 'currencies' | 'fault'>;

function moneyOf(element: MarkupElement | undefined, mark: string): Money {
  const text = tidy(textOf(element));
  const amount = /^\d{0,18}\.?\d{1,5}$/.test(text) ? withDecimalMark(text, '.') : undefined;
  const currency = attribute(element, 'ccy');
  const unmarked = /^(?:CRDT|DBIT)$/.test(mark)
    ? undefined
    : 'It does not say whether it is a credit or a debit.';
  return {
    amount: amount ?? '',
    isDebit: mark === 'DBIT',
    currencies: currency ? [currency] : [],
    fault: amount ? unmarked : notAnAmount(text),
  };
}

/** The standard allows five decimals. */
function signedUnits({ amount, isDebit }: Money): bigint {
  const [whole = '', fraction = ''] = amount.split('.');
  return BigInt(whole + fraction.padEnd(5, '0')) * (isDebit ? -1n : 1n);
}

function partyOf(
  detail: MarkupElement | undefined,
  isDebit: boolean,
): Pick<Entry, 'payer' | 'payerAccount' | 'reference'> {
  const party = `RltdPties/${isDebit ? 'Cdtr' : 'Dbtr'}`;
  const remarks = ['Ustrd', 'Strd/CdtrRefInf/Ref', 'Strd/AddtlRmtInf'].flatMap((path) =>
    allAt(detail, `RmtInf/${path}`).map(textOf),
  );
  const payersOwn = textAt(detail, 'Refs/EndToEndId').replace('NOTPROVIDED', '');
  return {
    payer: textAt(detail, `${party}/Nm`, `${party}/Pty/Nm`),
    payerAccount: textAt(detail, `${party}Acct/Id/IBAN`, `${party}Acct/Id/Othr/Id`),
    reference: tidy(...remarks) || tidy(textAt(detail, 'AddtlTxInf'), payersOwn),
  };
}
