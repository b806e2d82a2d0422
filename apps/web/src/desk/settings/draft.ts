import type { Denomination, Facts, Settings, SettingsChanges } from '@rainforest/client';
import { parseAmount, plainAmount } from '@rainforest/client/keyless';
import { denominationOf } from '@rainforest/protocol/currencies';
import type { PlanDraft } from './plans-field.tsx';

/** The settings as they are typed. */
export type Draft = Omit<Settings, 'price' | 'plans'> & { price: string; plans: PlanDraft[] };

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
    price: typed(facts.price),
    plans: facts.plans.map(({ months, price }) => ({ months, price: typed(price) })),
  };
}

export const denominationIn = (library: Denomination, currency = library.currency): Denomination =>
  currency === library.currency ? library : denominationOf(currency);

/** A new currency gives every price a new meaning, so they are all read again. */
export function changesOf({ from, edits }: Work): SettingsChanges {
  const { price, plans, ...others } = edits;
  const draft = { ...draftOf(from), ...edits };
  const amount = (typed: string): number => parseAmount(typed, denominationIn(from, draft.currency));
  const changes: SettingsChanges = { ...others, from };
  if (price ?? others.currency) changes.price = amount(draft.price);
  if (plans ?? others.currency)
    changes.plans = draft.plans.map((plan) => ({ ...plan, price: amount(plan.price) }));
  return changes;
}

export const pricesIn = (edits: Partial<Draft>): Partial<Draft> =>
  Object.fromEntries(Object.entries(edits).filter(([name]) => ['currency', 'price', 'plans'].includes(name)));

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
