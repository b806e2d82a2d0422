// What the stand-in of stripe.js remembers, and what cardholders, banks and the passing of time do to it.
const HOUR = 3600;
const SMALLEST_CHARGE = 50;

export class Refusal extends Error {
  constructor(status, message) {
    super(message);
    this.status = status;
  }
}

export class StripeAccount {
  /** Oldest first. */
  events = [];
  /** All the money that has come in, as { id, account, amount, at }, for a test's model. `at` is in milliseconds. */
  payments = [];
  /** The library accounts whose renewals fail. */
  declined = new Set();
  #objects = new Map();
  #orders = new Map();
  #intents = new Map();
  #made = 0;
  #url;
  #now;

  constructor(url, now) {
    this.#url = url;
    this.#now = now;
  }

  /** Completes the checkout at that address, and returns the payment's id, if anything was charged. */
  pay(address, { delayed = false } = {}) {
    const session = this.checkoutAt(address);
    if (session.status !== 'open' || session.expires_at < this.#now())
      throw new Refusal(400, 'This checkout has ended.');
    session.status = 'complete';
    if (session.mode === 'subscription') return this.#subscribe(session);
    session.payment_intent = this.#id('pi');
    if (!delayed) this.#takePayment(session);
    this.#emit('checkout.session.completed', session);
    return session.payment_intent;
  }

  /** The bank confirms a payment that was `delayed`. */
  settle(address) {
    const session = this.checkoutAt(address);
    this.#takePayment(session);
    this.#emit('checkout.session.async_payment_succeeded', session);
  }

  refund(payment, amount) {
    const fields = { ...this.#reversalOf(payment, amount), status: 'succeeded' };
    return this.#emit('refund.created', this.#add('refunds', 're', 'refund', fields)).id;
  }

  dispute(payment) {
    const fields = { ...this.#reversalOf(payment), status: 'needs_response' };
    return this.#emit('charge.dispute.created', this.#add('disputes', 'du', 'dispute', fields)).id;
  }

  /** Bills every renewal that has come due, dated when it did. Each call of the API does so first. */
  renew() {
    for (const subscription of this.all('subscriptions')) {
      const [item] = subscription.items.data;
      while (subscription.status !== 'canceled' && item.current_period_end <= this.#now()) {
        const at = item.current_period_end;
        item.current_period_end = monthAfter(at, subscription.billing_cycle_anchor);
        const isDeclined = this.declined.has(subscription.metadata.rainforest_account);
        subscription.status = isDeclined ? 'past_due' : 'active';
        if (!isDeclined) this.#bill(subscription, item.price.unit_amount, at);
      }
    }
  }

  openCheckout({ mode, line_items, metadata, success_url, cancel_url, expires_at, subscription_data }) {
    const prices = Object.values(line_items).map(({ price_data }) => price_data);
    const trialEnd = Number(subscription_data?.trial_end ?? 0);
    if (trialEnd && (trialEnd < this.#now() + 48 * HOUR || trialEnd > this.#now() + 730 * 24 * HOUR))
      throw new Refusal(400, 'The trial must end between 48 hours and 730 days from now.');
    if (prices.some(({ unit_amount }) => unit_amount < SMALLEST_CHARGE))
      throw new Refusal(400, 'The total amount due must add up to at least the smallest charge.');
    const dueNow = prices.filter(({ recurring }) => !(recurring && trialEnd));
    const session = this.#add('checkout/sessions', 'cs', 'checkout.session', {
      ...{ mode, metadata, success_url, cancel_url, status: 'open', payment_status: 'unpaid' },
      expires_at: Number(expires_at ?? this.#now() + 24 * HOUR),
      currency: prices[0].currency,
      amount_total: dueNow.reduce((sum, { unit_amount }) => sum + Number(unit_amount), 0),
      payment_intent: null,
    });
    this.#orders.set(session, { ...subscription_data, price: prices.find(({ recurring }) => recurring) });
    return Object.assign(session, { url: `${this.#url}/pay/${session.id}` });
  }

  expire(id) {
    const session = this.find('checkout/sessions', id);
    if (session.status !== 'open') throw new Refusal(400, 'Only an open Checkout Session can be expired.');
    return Object.assign(session, { status: 'expired' });
  }

  cancel(id) {
    return Object.assign(this.find('subscriptions', id), { status: 'canceled' });
  }

  checkoutAt(address) {
    return this.find('checkout/sessions', address.split('/').at(-1));
  }

  all(kind) {
    return [...(this.#objects.get(kind)?.values() ?? [])];
  }

  find(kind, id) {
    const found = this.#objects.get(kind)?.get(id);
    if (!found) throw new Refusal(404, `No such object: ${id}`);
    return found;
  }

  #subscribe(session) {
    const { price, metadata, trial_end } = this.#orders.get(session);
    const anchor = Number(trial_end ?? this.#now());
    const item = {
      price: { unit_amount: Number(price.unit_amount), currency: price.currency },
      current_period_end: trial_end ? anchor : monthAfter(anchor, anchor),
    };
    const subscription = this.#add('subscriptions', 'sub', 'subscription', {
      ...{ metadata, currency: price.currency, billing_cycle_anchor: anchor, items: { data: [item] } },
      status: trial_end ? 'trialing' : 'active',
    });
    session.payment_status = session.amount_total > 0 ? 'paid' : 'no_payment_required';
    this.#emit('customer.subscription.created', subscription);
    this.#emit('checkout.session.completed', session);
    return this.#bill(subscription, session.amount_total, this.#now());
  }

  #takePayment(session) {
    session.payment_status = 'paid';
    const { payment_intent: id, metadata, amount_total: amount, currency } = session;
    this.#intents.set(id, { payment_intent: id, amount, currency });
    this.payments.push({ id, account: metadata?.rainforest_account, amount, at: this.#now() * 1000 });
  }

  /** Stripe also marks an invoice of nothing as paid. */
  #bill({ id: subscription, metadata, currency }, amount, created) {
    const parent = { type: 'subscription_details', subscription_details: { subscription, metadata } };
    const fields = { status: 'paid', amount_paid: amount, currency, parent, created };
    const { id } = this.#emit('invoice.paid', this.#add('invoices', 'in', 'invoice', fields), created);
    if (amount === 0) return undefined;
    const payment = { type: 'payment_intent', payment_intent: this.#id('pi') };
    this.#add('invoice_payments', 'inpay', 'invoice_payment', { invoice: id, payment, created });
    this.#intents.set(id, { payment_intent: payment.payment_intent, amount, currency });
    this.payments.push({ id, account: metadata.rainforest_account, amount, at: created * 1000 });
    return id;
  }

  #reversalOf(payment, amount) {
    return { ...this.#intents.get(payment), ...(amount && { amount }) };
  }

  #id(prefix) {
    return `${prefix}_${String(++this.#made).padStart(24, '0')}`;
  }

  #add(kind, prefix, object, fields) {
    const added = { id: this.#id(prefix), object, created: this.#now(), ...fields };
    if (!this.#objects.has(kind)) this.#objects.set(kind, new Map());
    this.#objects.get(kind).set(added.id, added);
    return added;
  }

  #emit(type, object, created = this.#now()) {
    const data = { object: structuredClone(object) };
    this.events.push({ id: this.#id('evt'), object: 'event', type, created, data });
    return object;
  }
}

/** On the anchor's day, or on the last day of a month that is too short. */
function monthAfter(time, anchor) {
  const next = new Date(time * 1000);
  next.setUTCMonth(next.getUTCMonth() + 2, 0);
  next.setUTCDate(Math.min(new Date(anchor * 1000).getUTCDate(), next.getUTCDate()));
  return next.getTime() / 1000;
}
