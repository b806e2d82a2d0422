import type { CardCheckout, CardOrder, CardSubscription, CardTerms } from '@rainforest/client/cards';
import { checkPositiveAmount } from '@rainforest/client/keyless';
import { RainforestError } from '@rainforest/protocol/errors';
import { Turns } from '@rainforest/protocol/turns';
import { note, paymentsWaiting, subscriptionsOf } from './card-book.ts';
import type { Collector, Surroundings } from './collector.ts';
import { amountIn, moneyOf } from './money.ts';
import type { Provider } from './provider.ts';
import { planRenewals, type Standing } from './renewals.ts';

/** A checkout can be paid for an hour. */
const EXPECTED_MS = 65 * 60_000;

/** What a member may ask about her own card payments. */
export class Till {
  readonly #around: Surroundings;
  readonly #collector: Collector;
  readonly #turns = new Turns();
  /** When each member last opened a checkout. */
  readonly #openedAt = new Map<string, number>();

  constructor(around: Surroundings, collector: Collector) {
    this.#around = around;
    this.#collector = collector;
  }

  async terms(): Promise<CardTerms | null> {
    const { connection } = this.#around.book.value;
    if (!connection) return null;
    const { paymentsBuyMonths, price } = await this.#around.ledger.facts();
    return { testMode: connection.testMode, monthly: paymentsBuyMonths && price > 0 };
  }

  /** She may have paid and closed Stripe's page, and must not be invited to pay again. */
  async catchUp(account: string): Promise<void> {
    if (Date.now() - (this.#openedAt.get(account) ?? -Infinity) < EXPECTED_MS)
      await this.#collector.round(true);
    else this.#openedAt.delete(account);
  }

  checkout(account: string, order: CardOrder): Promise<CardCheckout> {
    this.#openedAt.set(account, Date.now());
    if ('amount' in order) return this.#payOnce(account, order.amount, order.returnTo);
    return this.#turns.take(account, () => this.#payMonthly(account, order.returnTo));
  }

  async check(account: string): Promise<{ waiting: number }> {
    await this.#collector.gather();
    await this.#collector.record();
    return { waiting: paymentsWaiting(this.#around.book.value, account).length };
  }

  async subscription(account: string): Promise<CardSubscription | null> {
    const { book, ledger } = this.#around;
    for (const id of subscriptionsOf(book.value, account)) {
      const found = await (await this.#provider()).subscription(id);
      if (!found || found.state === 'ended') continue;
      const amount = amountIn(await ledger.facts(), found.money) ?? 0;
      return { amount, nextChargeAt: found.nextChargeAt, overdue: found.state === 'overdue' };
    }
    return null;
  }

  async cancelSubscription(account: string): Promise<void> {
    const provider = await this.#provider();
    // She may have begun it a moment ago.
    await this.#collector.gather();
    for (const id of subscriptionsOf(this.#around.book.value, account))
      await this.#collector.cancel(provider, id);
  }

  /** Resolves once the event's news is saved, so that the provider need not send it again. */
  async takeDelivery(...delivery: Parameters<Provider['delivered']>): Promise<void> {
    const { book } = this.#around;
    const news = await (await this.#provider()).delivered(...delivery);
    if (!news) return;
    note(book.value, [news]);
    await book.save();
    void this.#collector.record();
  }

  async #payOnce(account: string, amount: number, returnTo: string): Promise<CardCheckout> {
    checkPositiveAmount(amount, 'A card payment');
    const provider = await this.#provider();
    const [facts] = await Promise.all([this.#around.ledger.facts(), this.#standingOf(account)]);
    const url = await provider.checkout({
      account,
      title: facts.name,
      returnTo,
      dueNow: moneyOf(amount, facts),
    });
    return { url, dueNow: amount, firstRenewalAt: null };
  }

  async #payMonthly(account: string, returnTo: string): Promise<CardCheckout> {
    const provider = await this.#provider();
    if (!(await this.terms())?.monthly)
      throw new RainforestError('BAD_INPUT', 'This library takes only single payments by card.');
    // In this order, a page that is open in another tab either can no longer be paid, or is known to have been.
    await provider.closeMonthlyCheckouts(account);
    await this.check(account);
    if (await this.subscription(account)) throw new RainforestError('CONFLICT', 'You already pay monthly.');
    const [facts, standing] = await Promise.all([this.#around.ledger.facts(), this.#standingOf(account)]);
    const { dueNow, from } = planRenewals(facts, standing, Date.now());
    const amounts = {
      dueNow: moneyOf(dueNow, facts),
      renewals: { money: moneyOf(facts.price, facts), from },
    };
    const url = await provider.checkout({ account, title: facts.name, returnTo, ...amounts });
    return { url, dueNow, firstRenewalAt: from.toISOString() };
  }

  async #standingOf(account: string): Promise<Standing> {
    const [payee] = await this.#around.ledger.payees([account]);
    if (!payee || payee.closed) throw new RainforestError('NOT_FOUND', 'This account is closed.');
    if (payee.suspended)
      throw new RainforestError('SUSPENDED', 'This account is suspended, so it cannot pay by card.');
    return payee;
  }

  async #provider(): Promise<Provider> {
    const { connection } = this.#around.book.value;
    if (connection) return this.#around.providerFor(connection);
    throw new RainforestError('NOT_FOUND', 'This library takes no cards.');
  }
}
