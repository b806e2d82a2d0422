import type { StripeKeys } from '@rainforest/client/cards';
import { RainforestError } from '@rainforest/protocol/errors';
import type Stripe from 'stripe';
import type { Money } from '../money.ts';
import type { Bookmark, News, Order, Provider } from '../provider.ts';
import { explain, ifUnknown, oldestFirst, seconds, stripeClient } from './client.ts';
import { EVENT_TYPES, PAGE, Records } from './records.ts';
import { toStripe } from './units.ts';

const CHECKOUT_SECONDS = 3600;
/** An event can enter the list after newer ones, so this much of it is read again. */
const OVERLAP_SECONDS = 3600;

export function stripeProvider(keys: StripeKeys, libraryId: string, standIn?: URL): Provider {
  const stripe = stripeClient(keys.key, standIn);
  const records = new Records(stripe, libraryId);
  const { sessions } = stripe.checkout;

  async function checkKey(): Promise<void> {
    const { events, invoices, invoicePayments, subscriptions, refunds, disputes } = stripe;
    const needed = [sessions, events, invoices, invoicePayments, subscriptions, refunds, disputes];
    for (const resource of needed) await resource.list({ limit: 1 });
  }

  async function checkout({ account, title, returnTo, dueNow, renewals }: Order): Promise<string> {
    const metadata = records.label(account);
    const { url } = await sessions.create({
      mode: renewals ? 'subscription' : 'payment',
      line_items: [
        ...(renewals ? [lineItem(title, renewals.money, { interval: 'month' })] : []),
        ...(dueNow.amount > 0 ? [lineItem(title, dueNow)] : []),
      ],
      metadata,
      // A trial is Stripe's one way to start the renewals on a day that may be many months off.
      ...(renewals
        ? { subscription_data: { metadata, trial_end: seconds(renewals.from) } }
        : { payment_intent_data: { metadata } }),
      success_url: withOutcome(returnTo, 'paid'),
      cancel_url: withOutcome(returnTo, 'cancelled'),
      expires_at: seconds(new Date()) + CHECKOUT_SECONDS,
    });
    if (url) return url;
    throw new RainforestError('UNAVAILABLE', 'Stripe gave no page to pay on.');
  }

  async function closeMonthlyCheckouts(account?: string): Promise<void> {
    for (const { id, mode, metadata } of await oldestFirst(sessions.list({ ...PAGE, status: 'open' }))) {
      const holder = records.accountOn(metadata);
      if (mode === 'subscription' && holder && holder === (account ?? holder)) await sessions.expire(id);
    }
  }

  async function cancel(id: string): Promise<void> {
    const subscription = await records.subscription(id).catch(ifUnknown);
    if (subscription && subscription.state !== 'ended') await stripe.subscriptions.cancel(id);
  }

  async function news(bookmark: Bookmark = { newest: 0, seen: [] }): ReturnType<Provider['news']> {
    const created = { gte: Math.max(0, bookmark.newest - OVERLAP_SECONDS) };
    const events = await oldestFirst(stripe.events.list({ ...PAGE, created, types: [...EVENT_TYPES] }));
    const seen = new Set(bookmark.seen);
    const found: News[] = [];
    for (const event of events.sort((a, b) => a.created - b.created)) {
      const one = seen.has(event.id) ? undefined : await records.behind(event);
      if (one) found.push(one);
      seen.add(event.id);
    }
    const newest = Math.max(bookmark.newest, events.at(-1)?.created ?? 0);
    const recent = events.filter((event) => event.created >= newest - OVERLAP_SECONDS);
    return { news: found, bookmark: { newest, seen: recent.map(({ id }) => id) } };
  }

  async function delivered(...[body, headers]: Parameters<Provider['delivered']>): Promise<News | undefined> {
    if (!keys.webhookSecret) throw new RainforestError('NOT_FOUND', 'No webhook secret has been given.');
    const signature = String(headers['stripe-signature']);
    return records.behind(stripe.webhooks.constructEvent(Buffer.from(body), signature, keys.webhookSecret));
  }

  return {
    checkKey: () => checkKey().catch(explain),
    checkout: (order) => checkout(order).catch(explain),
    closeMonthlyCheckouts: (account) => closeMonthlyCheckouts(account).catch(explain),
    subscription: (id) => records.subscription(id).catch(ifUnknown).catch(explain),
    cancel: (id) => cancel(id).catch(explain),
    news: (bookmark) => news(bookmark).catch(explain),
    history: (since) => records.since(since).catch(explain),
    delivered: (body, headers) => delivered(body, headers).catch(explain),
  };
}

function lineItem(
  name: string,
  money: Money,
  recurring?: { interval: 'month' },
): Stripe.Checkout.SessionCreateParams.LineItem {
  return { quantity: 1, price_data: { ...toStripe(money), product_data: { name }, recurring } };
}

function withOutcome(address: string, outcome: string): string {
  const url = new URL(address);
  url.searchParams.set('card', outcome);
  return url.href;
}
