import { toFacts } from '../accounts/status.ts';
import { actions, present } from '../actions/enclave.ts';
import type { Actor } from '../actor.ts';
import { checkAmount, checkCurrency } from '../billing/money.ts';
import { checkMonths } from '../billing/months.ts';
import type { Settings } from '../types.ts';

export async function updateSettings({ enclave }: Actor, changes: Partial<Settings>): Promise<void> {
  const now = toFacts(present((await enclave.read(actions.getStatus, {})).facts));
  const { name = now.name, currency = now.currency, price = now.price, plans = now.plans } = changes;
  const { howToPay = now.howToPay, invitationOnly = now.invitationOnly } = changes;
  checkPrices({ currency, price, plans });
  await enclave.write(actions.updateSettings, {
    name: name.trim(),
    currency,
    price,
    plans,
    howToPay: howToPay.replace(/\r\n?/g, '\n').trim(),
    invitationOnly,
  });
}

export function checkPrices({
  currency,
  price,
  plans,
}: Pick<Settings, 'currency' | 'price' | 'plans'>): void {
  checkCurrency(currency);
  checkAmount(price, 'The price');
  for (const plan of plans) {
    checkMonths(plan.months, 'A plan', 2);
    checkAmount(plan.price, 'The price of a plan');
  }
}
