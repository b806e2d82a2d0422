import type { BankDetails, Denomination, Facts, Seller, Settings, SettingsChanges } from '@rainforest/client';
import { parseAmount, plainAmount } from '@rainforest/client/keyless';
import { denominationOf } from '@rainforest/protocol/currencies';
import { RainforestError } from '@rainforest/protocol/errors';
import type { PlanDraft } from './plans-field.tsx';

/** The settings as they are typed. */
export type Draft = Omit<Settings, 'price' | 'plans' | 'bank' | 'seller' | 'taxRate'> & {
  price: string;
  plans: PlanDraft[];
  bank: BankDetails;
  seller: Seller;
  taxRate: string;
};

export interface Bound<Value> {
  value: Value;
  onChange: (value: Value) => void;
}

export type Bind = <Name extends keyof Draft>(name: Name) => Bound<Draft[Name]>;

export interface Work {
  /** What the form showed when she began. */
  from: Facts;
  /** The fields that she has touched. */
  edits: Partial<Draft>;
}

export function draftOf(facts: Facts): Draft {
  const typed = (amount: number): string => (facts.decimals === null ? '' : plainAmount(amount, facts));
  return {
    ...facts,
    bank: facts.bank ?? { holder: '', iban: '', bic: '', text: '' },
    seller: facts.seller ?? { name: '', address: '', taxNumber: '' },
    taxRate: facts.taxRate > 0 ? String(facts.taxRate / 100) : '',
    price: typed(facts.price),
    plans: facts.plans.map(({ months, price }) => ({ months, price: typed(price) })),
  };
}

export const denominationIn = (library: Denomination, currency = library.currency): Denomination =>
  currency === library.currency ? library : denominationOf(currency);

/** A new currency gives every price a new meaning, so they are all read again. */
export function changesOf({ from, edits }: Work): SettingsChanges {
  const { price, plans, bank, seller, taxRate, ...others } = edits;
  const draft = { ...draftOf(from), ...edits };
  const amount = (typed: string): number => parseAmount(typed, denominationIn(from, draft.currency));
  const changes: SettingsChanges = { ...others, from };
  if (price ?? others.currency) changes.price = amount(draft.price);
  if (plans ?? others.currency)
    changes.plans = draft.plans.map((plan) => ({ ...plan, price: amount(plan.price) }));
  if (bank) changes.bank = unlessBlank(bank);
  if (seller) changes.seller = unlessBlank(seller);
  if (taxRate !== undefined) changes.taxRate = parseRate(taxRate);
  return changes;
}

const unlessBlank = <Lines extends object>(lines: Lines): Lines | null =>
  Object.values(lines).join('').trim() ? lines : null;

/** In hundredths of a percent. */
function parseRate(typed: string): number {
  const percent = typed.replace(/[\s%]/g, '').replace(',', '.');
  if (/^(\d{1,2}(\.\d{1,2})?)?$/.test(percent)) return Math.round(Number(percent) * 100);
  throw new RainforestError('BAD_INPUT', 'The tax rate must be a percentage below 100, such as 7 or 5.5.');
}

export const editsWhere = (edits: Partial<Draft>, isKept: (field: string) => boolean): Partial<Draft> =>
  Object.fromEntries(Object.entries(edits).filter(([name]) => isKept(name)));

/** The same edits on top of newer settings. The plans that she left alone become the newer ones. */
export function rebased({ from, edits }: Work, newer: Facts): Work {
  const { plans } = edits;
  if (!plans) return { from: newer, edits };
  const priceIn = (list: PlanDraft[], months: number): string | undefined =>
    list.find((plan) => plan.months === months)?.price;
  const isTouched = ({ months }: PlanDraft): boolean =>
    priceIn(plans, months) !== priceIn(draftOf(from).plans, months);
  const merged = [...draftOf(newer).plans.filter((plan) => !isTouched(plan)), ...plans.filter(isTouched)];
  return { from: newer, edits: { ...edits, plans: merged.sort((a, b) => a.months - b.months) } };
}
