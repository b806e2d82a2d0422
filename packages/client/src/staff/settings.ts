// Amendments of the library's record. Each says what she saw and what she wants, and the enclave applies the difference.
import { actions, present } from '@rainforest/protocol/channel';
import { type Denomination, denominationOf, possibleDecimals } from '@rainforest/protocol/currencies';
import type { SignatureAlgorithm } from '@rainforest/protocol/enclave-messages';
import { RainforestError } from '@rainforest/protocol/errors';
import type * as wire from '@rainforest/protocol/messages';
import { type AccountAlgorithm, algorithmNumber } from '../accounts/algorithms.ts';
import { retryConflicts } from '../actions/conflicts.ts';
import type { Actor } from '../actor.ts';
import { checkAmount } from '../billing/money.ts';
import { checkMonths } from '../billing/months.ts';
import { type Plan, type Seller, type Settings, toFacts } from '../facts.ts';
import { checkBankDetails } from './bank-details.ts';

const MAX_TAX_RATE = 10_000;

/** What is left out stays as it is. */
export interface PriceChanges extends Partial<Pick<Settings, 'currency' | 'price' | 'plans'>> {
  /** Settles them for a library where they are null. A new currency brings its own. */
  decimals?: number | null;
  /**
   * The settings that she was shown. Only what differs from them changes, plan by plan, and a value that
   * someone else has changed since is refused as CONFLICT.
   */
  from?: Settings & Denomination;
}

export type SettingsChanges = Partial<Settings> & PriceChanges;

interface Amendment<Record> {
  before: Record;
  after: Record;
}

interface Prices {
  currency: string;
  decimals: number | undefined;
  price: number;
  plans: Plan[];
}

export async function updateSettings({ enclave }: Actor, changes: SettingsChanges): Promise<void> {
  const attempt = async (): Promise<void> => {
    const now = present((await enclave.read(actions.getStatus, {})).facts);
    const seen = { ...toFacts(now), ...changes.from };
    const { name, howToPay, invitationOnly, paymentsBuyMonths, hideDownload } = seen;
    const { bank, seller = seen.seller, taxRate = seen.taxRate } = changes;
    const { before, after } = amendPrices(now, changes);
    await enclave.write(actions.updateSettings, {
      before: {
        ...before,
        name,
        howToPay,
        invitationOnly,
        paymentsToBalance: !paymentsBuyMonths,
        bank: seen.bank ?? undefined,
        seller: storedSeller(seen.seller, seen.taxRate),
        hideDownload,
      },
      ...after,
      name: changes.name?.trim() ?? name,
      howToPay: tidy(changes.howToPay ?? howToPay),
      invitationOnly: changes.invitationOnly ?? invitationOnly,
      paymentsToBalance: !(changes.paymentsBuyMonths ?? paymentsBuyMonths),
      bank: bank === undefined ? (seen.bank ?? undefined) : await checkBankDetails(bank),
      seller: storedSeller(seller, taxRate),
      hideDownload: changes.hideDownload ?? hideDownload,
    });
  };
  // A caller who says what she saw must hear that it has changed.
  return changes.from ? attempt() : retryConflicts(attempt);
}

const tidy = (text = ''): string => text.replace(/\r\n?/g, '\n').trim();

/** The ledger keeps the rate with the seller, since a receipt names both as they were. */
function storedSeller(seller: Seller | null, taxRate: number): (Seller & { taxRate: number }) | undefined {
  if (!Number.isInteger(taxRate) || taxRate < 0 || taxRate > MAX_TAX_RATE)
    throw new RainforestError(
      'BAD_INPUT',
      `The tax rate is a whole number of hundredths of a percent, from 0 to ${MAX_TAX_RATE}.`,
    );
  const [name, address, taxNumber] = [tidy(seller?.name), tidy(seller?.address), tidy(seller?.taxNumber)];
  return name || address || taxNumber || taxRate ? { name, address, taxNumber, taxRate } : undefined;
}

export function amendPrices(stored: wire.Facts, changes: PriceChanges): Amendment<Prices> {
  const now = toFacts(stored);
  const seen = changes.from ?? now;
  const isSameUnit = seen.currency === now.currency && seen.decimals === now.decimals;
  const before = {
    currency: seen.currency,
    decimals: isSameUnit ? stored.decimals : (seen.decimals ?? undefined),
    price: seen.price,
    plans: seen.plans,
  };
  const { currency = seen.currency, price = seen.price, plans = seen.plans } = changes;
  checkAmount(price, 'The price');
  for (const plan of plans) {
    checkMonths(plan.months, 'A plan', 2);
    checkAmount(plan.price, 'The price of a plan');
  }
  if (currency !== seen.currency) return { before, after: { ...denominationOf(currency), price, plans } };
  const said = changes.decimals ?? seen.decimals;
  const decimals = said === null || said === seen.decimals ? before.decimals : checkDecimals(currency, said);
  return { before, after: { currency, decimals, price, plans } };
}

function checkDecimals(currency: string, decimals: number): number {
  const possible = possibleDecimals(currency);
  if (possible.includes(decimals)) return decimals;
  throw new RainforestError('BAD_INPUT', `Amounts in ${currency} have ${possible.join(' or ')} decimals.`);
}

export async function amendRetired(
  { enclave }: Actor,
  retired: AccountAlgorithm[],
  from?: AccountAlgorithm[],
): Promise<{ algorithms: SignatureAlgorithm[]; before: { algorithms: SignatureAlgorithm[] } }> {
  const algorithms = retired.map(algorithmNumber);
  const seen = from?.map(algorithmNumber) ?? (await enclave.read(actions.getStatus, {})).retiredAlgorithms;
  return { algorithms, before: { algorithms: seen } };
}
