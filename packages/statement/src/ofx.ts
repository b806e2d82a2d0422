// OFX, both version 1, which is SGML, and version 2, which is XML.
import { childElements, descendants, type MarkupElement } from '@rainforest/ebook/markup';
import { notAnAmount, splitAmount, withDecimalMark } from './amounts.ts';
import { dayReader } from './days.ts';
import { tidy } from './limits.ts';
import type { Entry } from './types.ts';

/** Booked, and pending. */
const TRANSACTIONS = ['stmttrn', 'stmttrnp'];

/** SGML leaves a value's tag open, so that what follows seems to lie inside it. The value is only its own text. */
const valueOf = (element: MarkupElement | undefined): string =>
  tidy(element?.children.filter((child) => typeof child === 'string').join(''));

function fieldsOf(
  parent: MarkupElement,
  fields = new Map<string, MarkupElement>(),
): Map<string, MarkupElement> {
  for (const child of childElements(parent).filter(({ name }) => !TRANSACTIONS.includes(name))) {
    if (!fields.has(child.name)) fields.set(child.name, child);
    fieldsOf(child, fields);
  }
  return fields;
}

export function ofxEntries(document: MarkupElement): Entry[] {
  const readDay = dayReader();
  const entries: Entry[] = [];
  let accountsCurrency = '';
  // A file may hold several accounts, and each names its currency before its transactions.
  for (const element of descendants(document, 'curdef', ...TRANSACTIONS)) {
    if (element.name === 'curdef') {
      accountsCurrency = valueOf(element);
      continue;
    }
    const fields = fieldsOf(element);
    const field = (name: string): string => valueOf(fields.get(name));
    const { day, fault } = readDay((field('dtposted') || field('dttran')).slice(0, 8));
    const written = splitAmount(field('trnamt'));
    // The standard has either mark for decimals, and none for thousands. Some banks write both.
    const amount = written && withDecimalMark(written.digits, /,\d*$/.test(written.digits) ? ',' : '.');
    // ORIGCURRENCY also has a CURSYM, but there the amount has been converted already.
    const currency = (fields.has('currency') && field('cursym')) || accountsCurrency;
    const causes = [
      element.name === 'stmttrnp' && 'The bank has not booked it: it is pending.',
      fields.has('correctfitid') && 'It corrects an earlier entry. Check that one, and settle it by hand.',
      !amount && notAnAmount(field('trnamt')),
      fault,
    ];
    entries.push({
      row: entries.length + 1,
      day,
      amount: amount ?? '',
      isDebit: written?.direction === 'out' || field('trntype').toUpperCase() === 'DEBIT',
      currencies: currency ? [currency] : [],
      payer: field('name'),
      payerAccount: field('acctid'),
      reference: tidy(field('memo'), field('extdname')),
      id: field('fitid'),
      isReversal: false,
      fault: causes.find(Boolean) || undefined,
    });
  }
  const corrected = new Set(descendants(document, 'correctfitid').map(valueOf).filter(Boolean));
  return entries.map((entry) =>
    corrected.has(entry.id) ? { ...entry, fault: 'A later entry corrects it. Settle it by hand.' } : entry,
  );
}
