import { actions, type Enclave, present } from '@rainforest/protocol/channel';
import { type Denomination, storedDenomination } from '@rainforest/protocol/currencies';
import { isoTime } from '@rainforest/protocol/iso-time';
import type * as wire from '@rainforest/protocol/messages';

/** The price of several months, in place of that many times the price of one. */
export interface Plan {
  months: number;
  price: number;
}

/** Where members send transfers. Any part may be empty. */
export interface BankDetails {
  holder: string;
  iban: string;
  bic: string;
  /** For a bank that needs other details. */
  text: string;
}

/** What a receipt says of the library. */
export interface Seller {
  name: string;
  address: string;
  taxNumber: string;
}

/** What librarians choose. Amounts are minor units everywhere, and times are ISO 8601. */
export interface Settings {
  name: string;
  /** ISO 4217. It is fixed once money has been recorded. */
  currency: string;
  /** Of one month. */
  price: number;
  plans: Plan[];
  /** Plain text, shown wherever funds are short. */
  howToPay: string;
  invitationOnly: boolean;
  /** Whether money from a statement or a card buys months at once. Otherwise it all goes to the balance. */
  paymentsBuyMonths: boolean;
  bank: BankDetails | null;
  seller: Seller | null;
  /** In hundredths of a percent. Prices include it. */
  taxRate: number;
  /** The page offers readers no download of a book's file. */
  hideDownload: boolean;
}

/** What anyone may know of a founded library. */
export interface Facts extends Settings, Denomination {
  month: number;
  generation: number;
  foundedAt: string;
  /** When the running month is due to end. */
  dueAt: string;
}

export function toSeller(seller: wire.Seller | undefined): Seller | null {
  const { name = '', address = '', taxNumber = '' } = seller ?? {};
  return name || address || taxNumber ? { name, address, taxNumber } : null;
}

export function toFacts(facts: wire.Facts): Facts {
  const { name, price, howToPay, invitationOnly, bank, seller, hideDownload, month, generation } = facts;
  const plans = facts.plans.map(({ months, price }) => ({ months, price }));
  const times = { foundedAt: isoTime(facts.foundedAt), dueAt: isoTime(facts.dueAt) };
  const unit = storedDenomination(facts);
  return {
    name,
    ...unit,
    price,
    plans,
    howToPay,
    invitationOnly,
    paymentsBuyMonths: !facts.paymentsToBalance,
    bank: bank ? { holder: bank.holder, iban: bank.iban, bic: bank.bic, text: bank.text } : null,
    seller: toSeller(seller),
    taxRate: seller?.taxRate ?? 0,
    hideDownload,
    month,
    generation,
    ...times,
  };
}

export async function readStoredFacts(enclave: Enclave): Promise<wire.Facts> {
  return present((await enclave.read(actions.getStatus, {})).facts);
}

export async function readFacts(enclave: Enclave): Promise<Facts> {
  return toFacts(await readStoredFacts(enclave));
}
