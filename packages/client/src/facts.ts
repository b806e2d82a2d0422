import { actions, type Enclave, present } from '@rainforest/protocol/channel';
import { type Denomination, storedDenomination } from '@rainforest/protocol/currencies';
import { isoTime } from '@rainforest/protocol/iso-time';
import type * as wire from '@rainforest/protocol/messages';

/** The price of several months, in place of that many times the price of one. */
export interface Plan {
  months: number;
  price: number;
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
}

/** What anyone may know of a founded library. */
export interface Facts extends Settings, Denomination {
  month: number;
  generation: number;
  foundedAt: string;
  /** When the running month is due to end. */
  dueAt: string;
}

export function toFacts(facts: wire.Facts): Facts {
  const { name, price, howToPay, invitationOnly, month, generation } = facts;
  const plans = facts.plans.map(({ months, price }) => ({ months, price }));
  const times = { foundedAt: isoTime(facts.foundedAt), dueAt: isoTime(facts.dueAt) };
  const unit = storedDenomination(facts);
  return { name, ...unit, price, plans, howToPay, invitationOnly, month, generation, ...times };
}

export async function readFacts(enclave: Enclave): Promise<Facts> {
  return toFacts(present((await enclave.read(actions.getStatus, {})).facts));
}
