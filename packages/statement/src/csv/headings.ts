// What banks call their columns. Among the names of one role, an earlier one is preferred.
import { CURRENCIES } from '@rainforest/protocol/currencies';
import type { CsvColumns } from '../types.ts';

type Role = keyof CsvColumns;

const NAMES: Record<Role | 'kind' | 'balance', string> = {
  date: `booking date, date booked, booked, posting date, post date, posted date, date posted, completed date, buchungstag,
    buchungsdatum, buchung, date de comptabilisation, date comptable, boekingsdatum, boekdatum, data contabile,
    fecha contable, bokföringsdag, bokföringsdatum, bokført, kirjauspäivä, data księgowania, date, datum, fecha, data,
    dato, transaction date, trans date, txn date, date opération, date de l'opération, date d'opération,
    fecha operación, fecha de operación, data operazione, data operacji, transactiedatum, transaktionsdatum,
    processed date, effective date, value date, valutadatum, wertstellung, valuta, date de valeur, fecha valor`,
  amount: `amount, transaction amount, betrag, umsatz, buchungsbetrag, montant, bedrag, transactiebedrag, importe, importo,
    valor, montante, belopp, beløb, beløp, määrä, kwota, částka, gross, brutto, value, sum`,
  credit: `paid in, money in, credit, credits, credit amount, amount credited, deposit, deposits, deposit amount,
    deposit amt, in, inflow, received, haben, gutschrift, eingang, einnahmen, zahlungseingang, bij, abono, haber,
    ingresos, entrate, accrediti, avere, crédito`,
  debit: `paid out, money out, debit, debits, debit amount, amount debited, withdrawal, withdrawals, withdrawal amount,
    withdrawal amt, out, outflow, spent, soll, belastung, lastschrift, ausgang, ausgaben, zahlungsausgang, af, debet,
    cargo, debe, gastos, uscite, addebiti, dare, débito`,
  direction: `debit/credit, credit/debit, credit debit indicator, debit credit indicator, credit or debit, debit or credit,
    dr/cr, cr/dr, d/c, c/d, soll/haben, haben/soll, soll/haben-kennzeichen, s/h, h/s, af bij, bij af, in/out,
    direction, sign, sens`,
  currency: `currency, currency code, ccy, curr, cur, währung, whg, devise, munt, muntsoort, moneda, divisa, moeda, waluta,
    měna, valuta`,
  status: 'status, state, transaction status, buchungsstatus, info, statut, état, estado, stato',
  payer: `payer, payer name, zahlungspflichtiger, zahlungspflichtige, begünstigter/zahlungspflichtiger, auftraggeber,
    auftraggeber/empfänger, empfänger/auftraggeber, auftraggeber/begünstigter, begünstigter/auftraggeber,
    name zahlungsbeteiligter, sender, sender name, counterparty, counterparty name, partner name, name, payee,
    zahlungsempfänger, empfänger, naam tegenpartij, naam/omschrijving, naam, nom, contrepartie, nombre, ordenante,
    ordinante, avsändare`,
  payerAccount: `payer iban, payer account, counterparty iban, counterparty account, partner iban,
    iban zahlungsbeteiligter, kontonummer/iban, tegenrekening, tegenrekening iban/bban`,
  reference: `reference, ref, payment reference, your reference, customer reference, payer reference, description,
    transaction description, details, transaction details, memo, narrative, narration, particulars, remarks, message,
    note, notes, purpose, text, remittance information, subject, verwendungszweck, buchungstext, beschreibung,
    zahlungsreferenz, referenz, mitteilung, mitteilungen, avisierungstext, zahlungszweck, libellé, libellé opération,
    communication, motif, omschrijving, mededeling, mededelingen, betalingskenmerk, concepto, descripción, referencia,
    descrizione, causale, descrição, meddelande, referens, tekst, viesti, tytuł, opis, variabilní symbol`,
  kind: 'type, transaction type, trans type, details, art, typ, umsatzart, umsatztyp',
  balance: 'balance, running balance, saldo, kontostand, solde',
};

/** A word in capitals that is a currency's code, or a currency's symbol. */
export function currencyIn(heading: string): string | undefined {
  const marks = heading.match(/\p{Sc}|(?<!\p{L})(?:[A-Z]{3}|(?<=\()[a-z]{3})(?!\p{L})/gu) ?? [];
  return marks
    .map((mark) => mark.toUpperCase())
    .find((mark) => mark.length === 1 || CURRENCIES.includes(mark));
}

/** Banks write ä as ae, or lose it, so no key depends on it. */
export const keyOf = (heading: string): string =>
  heading
    .normalize('NFKD')
    .toLowerCase()
    .replace(/\P{L}/gu, '')
    .replace(/(?<=[aou])e/g, '');

const KEYS = Object.entries(NAMES).map(([role, names]) => [role, names.split(',').map(keyOf)] as const);
const KEYS_BY_ROLE = Object.fromEntries(KEYS);
const KNOWN = new Set(KEYS.flatMap(([, keys]) => keys));

/** "Betrag (EUR)" and "Amount in USD" name the same column as "Betrag" and "Amount". */
function bareKey(heading: string): string {
  const whole = keyOf(heading);
  if (KNOWN.has(whole)) return whole;
  const bare = heading
    .replace(/[([][^()[\]]*[)\]]/g, '')
    .replace(/(?<!\p{L})[a-z]{3}(?!\p{L})/giu, (word) =>
      CURRENCIES.includes(word.toUpperCase()) ? '' : word,
    );
  return KNOWN.has(keyOf(bare)) ? keyOf(bare) : keyOf(bare).replace(/(?:in|en|euros?)$/, '');
}

export const isKnownHeading = (cell: string): boolean => cell.length < 80 && KNOWN.has(bareKey(cell));

/** The columns whose names fit a role, the best first. */
export function columnsNamed(header: string[], role: keyof typeof NAMES): number[] {
  const ranks = header.map((heading) => KEYS_BY_ROLE[role]?.indexOf(bareKey(heading)) ?? -1);
  return [...ranks.keys()]
    .filter((column) => ranks[column] !== -1)
    .sort((a, b) => (ranks[a] ?? 0) - (ranks[b] ?? 0));
}

export const isSameHeading = (a = '', b = ''): boolean => bareKey(a) === bareKey(b);
