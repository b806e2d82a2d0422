// Reads Stripe's objects as news. One Stripe account may also sell other things, and those are passed over.
import type Stripe from 'stripe';
import type { News, Payment, Reversal, Subscription } from '../provider.ts';
import { ifUnknown, oldestFirst, seconds } from './client.ts';
import { fromStripe } from './units.ts';

export const PAGE = { limit: 100 };

export const EVENT_TYPES = [
  'checkout.session.completed',
  'checkout.session.async_payment_succeeded',
  'invoice.paid',
  'refund.created',
  'charge.dispute.created',
  'customer.subscription.created',
  'customer.subscription.deleted',
] as const;

type KnownEvent = Extract<Stripe.Event, { type: (typeof EVENT_TYPES)[number] }>;

const SUBSCRIPTION_STATES: Partial<Record<string, Subscription['state']>> = {
  active: 'running',
  trialing: 'running',
  canceled: 'ended',
  incomplete_expired: 'ended',
};

export class Records {
  readonly #stripe: Stripe;
  readonly #libraryId: string;

  constructor(stripe: Stripe, libraryId: string) {
    this.#stripe = stripe;
    this.#libraryId = libraryId;
  }

  /** The metadata that says whose an object is. */
  label(account: string): Stripe.Metadata {
    return { rainforest_library: this.#libraryId, rainforest_account: account };
  }

  accountOn(label: Stripe.Metadata | null | undefined): string | undefined {
    return label?.rainforest_library === this.#libraryId ? label.rainforest_account : undefined;
  }

  /**
   * An event only names an object, which is then read afresh. So the order of events does not matter, nor the version
   * of the API in which they are written, and a stolen webhook secret invents no payment.
   */
  async behind(event: Stripe.Event): Promise<News | undefined> {
    return isKnown(event) ? this.#read(event).catch(ifUnknown) : undefined;
  }

  async since(time: Date): Promise<News[]> {
    const { checkout, invoices, refunds, disputes, subscriptions } = this.#stripe;
    const range = { ...PAGE, created: { gte: seconds(time) } };
    const news: (News | undefined)[] = [];
    for await (const one of checkout.sessions.list({ ...range, status: 'complete' }))
      news.push(this.#paidAt(one));
    for await (const one of invoices.list({ ...range, status: 'paid' })) news.push(this.#paidOn(one));
    news.reverse();
    for await (const one of subscriptions.list(PAGE)) news.push(this.#subscribed(one));
    for (const list of [() => refunds.list(range), () => disputes.list(range)])
      for (const one of await oldestFirst<Stripe.Refund | Stripe.Dispute>(list()))
        news.push(await this.#reversed(one));
    return news.filter((one) => one !== undefined);
  }

  async subscription(id: string): Promise<Subscription | undefined> {
    return this.#subscribed(await this.#stripe.subscriptions.retrieve(id));
  }

  async #read({ type, data: { object } }: KnownEvent): Promise<News | undefined> {
    const { checkout, invoices, refunds, disputes } = this.#stripe;
    switch (type) {
      case 'checkout.session.completed':
      case 'checkout.session.async_payment_succeeded':
        return this.#paidAt(await checkout.sessions.retrieve(object.id));
      case 'invoice.paid':
        return this.#paidOn(await invoices.retrieve(object.id));
      case 'refund.created':
        return this.#reversed(await refunds.retrieve(object.id));
      case 'charge.dispute.created':
        return this.#reversed(await disputes.retrieve(object.id));
      case 'customer.subscription.created':
      case 'customer.subscription.deleted':
        return this.subscription(object.id);
    }
  }

  /** The checkout of a subscription is paid through an invoice, and counts there. */
  #paidAt(session: Stripe.Checkout.Session): Payment | undefined {
    const { mode, payment_status: status, amount_total: amount, currency } = session;
    const [id, account] = [idOf(session.payment_intent), this.accountOn(session.metadata)];
    if (!id || !account || mode !== 'payment' || status !== 'paid' || !amount || !currency) return undefined;
    return { kind: 'payment', id, account, money: fromStripe(amount, currency) };
  }

  #paidOn({ id, status, parent, amount_paid: amount, currency }: Stripe.Invoice): Payment | undefined {
    const account = this.accountOn(parent?.subscription_details?.metadata);
    if (!account || status !== 'paid' || amount === 0) return undefined;
    return { kind: 'payment', id, account, money: fromStripe(amount, currency) };
  }

  #subscribed({ id, status, metadata, currency, items }: Stripe.Subscription): Subscription | undefined {
    const [account, item] = [this.accountOn(metadata), items.data[0]];
    if (!account || !item) return undefined;
    const money = fromStripe(item.price.unit_amount ?? 0, currency);
    const nextChargeAt = new Date(item.current_period_end * 1000).toISOString();
    return {
      kind: 'subscription',
      id,
      account,
      money,
      nextChargeAt,
      state: SUBSCRIPTION_STATES[status] ?? 'overdue',
    };
  }

  async #reversed(reversal: Stripe.Refund | Stripe.Dispute): Promise<Reversal | undefined> {
    const { object: kind, id, status, amount, currency } = reversal;
    const intent = idOf(reversal.payment_intent);
    if (!intent || status === 'failed' || status === 'canceled') return undefined;
    const payment = await this.#paymentThrough(intent);
    return (
      payment && {
        kind,
        id,
        account: payment.account,
        paymentId: payment.id,
        money: fromStripe(amount, currency),
      }
    );
  }

  async #paymentThrough(payment_intent: string): Promise<Payment | undefined> {
    const { checkout, invoicePayments, invoices } = this.#stripe;
    const [session] = (await checkout.sessions.list({ payment_intent })).data;
    if (session?.mode === 'payment') return this.#paidAt(session);
    const [link] = (await invoicePayments.list({ payment: { type: 'payment_intent', payment_intent } })).data;
    const invoice = idOf(link?.invoice);
    return invoice ? this.#paidOn(await invoices.retrieve(invoice)) : undefined;
  }
}

function isKnown(event: Stripe.Event): event is KnownEvent {
  return EVENT_TYPES.some((type) => type === event.type);
}

function idOf(object: string | { id: string } | null | undefined): string | undefined {
  return typeof object === 'string' ? object : object?.id;
}
