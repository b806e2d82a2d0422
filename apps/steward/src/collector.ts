import type { Facts } from '@rainforest/client';
import { coalesce } from '@rainforest/protocol/coalesce';
import { hasCode } from '@rainforest/protocol/errors';
import { type CardBook, type Connection, note, paymentsWaiting, subscriptionsOf } from './card-book.ts';
import { amountIn, inWords } from './money.ts';
import type { Ledger } from './post.ts';
import type { Payment, Provider, Reversal } from './provider.ts';

const MINUTE = 60_000;
const DAY = 24 * 60 * MINUTE;
/** Stripe allows an account with few sales 10,000 reads a month. */
const ASK_EVERY = 10 * MINUTE;
/** Stripe keeps events for 30 days. Its records are read sooner than that, so no outage leaves a gap. */
const REVIEW_EVERY = 20 * DAY;
/** A record is dated when it was opened, and a card that fails is tried again for up to two months. */
const PAID_WITHIN = 90 * DAY;

export interface Surroundings {
  ledger: Ledger;
  book: CardBook;
  providerFor: (connection: Connection) => Promise<Provider>;
}

/** Brings what the provider confirms onto the ledger. Each step is saved before the next, and may be done again. */
export class Collector {
  /** When the provider last answered. */
  askedAt: number | undefined;
  /** The last failure of each step, until it has gone well again. */
  readonly #failures: { gather?: unknown; record?: unknown } = {};
  readonly #around: Surroundings;
  #prunedAt: number | undefined;

  constructor(around: Surroundings) {
    this.#around = around;
  }

  get failure(): unknown {
    return this.#failures.gather ?? this.#failures.record;
  }

  /** Asks the provider what is new. */
  readonly gather = coalesce(() => this.#noting('gather', () => this.#gather()));

  /** Puts what waits on the ledger. It does not fail, since what the ledger does not take goes on waiting. */
  readonly record = coalesce(() => this.#noting('record', () => this.#record()).catch(() => undefined));

  /** Does whatever is due. It does not fail. */
  async round(isUrgent: boolean): Promise<void> {
    if (isUrgent || this.#failures.gather || hasPassed(ASK_EVERY, this.askedAt))
      await this.gather().catch(() => undefined);
    await this.record();
  }

  async #noting(step: 'gather' | 'record', task: () => Promise<void>): Promise<void> {
    try {
      await task();
      this.#failures[step] = undefined;
    } catch (error) {
      this.#failures[step] = error;
      throw error;
    }
  }

  async #gather(): Promise<void> {
    const { ledger, book, providerFor } = this.#around;
    const { connection } = book.value;
    if (!connection) return;
    await this.#noticeRestore();
    const provider = await providerFor(connection);
    const { news, bookmark } = await provider.news(connection.bookmark);
    const { reviewedAt } = connection;
    if (hasPassed(REVIEW_EVERY, reviewedAt)) {
      const now = Date.now();
      const start = reviewedAt ?? Date.parse((await ledger.facts()).foundedAt);
      note(book.value, await provider.history(new Date(Math.min(start, now) - PAID_WITHIN)));
      connection.reviewedAt = now;
    }
    note(book.value, news);
    connection.bookmark = bookmark;
    await book.save();
    this.askedAt = Date.now();
    if (hasPassed(DAY, this.#prunedAt)) await this.#cancelForClosedAccounts(provider);
  }

  /** A ledger that has gone back to a backup may lack any payment, so all of them are looked at again. */
  async #noticeRestore(): Promise<void> {
    const { ledger, book } = this.#around;
    const { lastRecorded, connection } = book.value;
    if (lastRecorded === null || (await ledger.areRecorded([lastRecorded]))[0]) return;
    if (connection) connection.reviewedAt = undefined;
    Object.assign(book.value, { lastRecorded: null, reported: [] });
    await book.save();
  }

  async #cancelForClosedAccounts(provider: Provider): Promise<void> {
    const { ledger, book } = this.#around;
    const accounts = [...new Set(Object.values(book.value.subscribers))];
    const payees = await ledger.payees(accounts);
    // One that is unknown may only be missing from a restored copy, so her payments are reported and go on.
    for (const account of accounts.filter((_, at) => payees[at]?.closed))
      for (const id of subscriptionsOf(book.value, account)) await this.cancel(provider, id);
    this.#prunedAt = Date.now();
  }

  async cancel(provider: Provider, subscription: string): Promise<void> {
    const { book } = this.#around;
    await provider.cancel(subscription);
    Reflect.deleteProperty(book.value.subscribers, subscription);
    await book.save();
  }

  async #record(): Promise<void> {
    const { ledger, book } = this.#around;
    const { waiting } = book.value;
    if (Object.keys(waiting).length === 0) return;
    await this.#noticeRestore();
    const ids = paymentsWaiting(book.value).map(({ id }) => id);
    const [facts, areRecorded] = await Promise.all([ledger.facts(), ledger.areRecorded(ids)]);
    const recorded = new Set(ids.filter((_, at) => areRecorded[at]));
    const failures: unknown[] = [];
    for (const one of Object.values(waiting)) {
      if (!(one.id in waiting)) continue;
      try {
        if (recorded.has(one.id)) book.value.lastRecorded ??= one.id;
        else if (!(await this.#enter(one, facts))) continue;
        Reflect.deleteProperty(waiting, one.id);
      } catch (error) {
        // One that the ledger refuses must not hold up the rest.
        failures.push(error);
        if (hasCode(error, 'UNAVAILABLE', 'REVOKED')) break;
      }
    }
    await book.save();
    if (failures.length > 0) throw failures[0];
  }

  /** False while it waits for the committee. */
  async #enter(one: Payment | Reversal, facts: Facts): Promise<boolean> {
    const { ledger, book } = this.#around;
    const { id, account } = one;
    const amount = amountIn(facts, one.money);
    if (one.kind === 'payment' && amount) {
      const outcome = await ledger.recordPayment({ id, account, amount }).catch(refusedForGood);
      if (outcome === 'proposed') return false;
      if (outcome !== 'declined') {
        book.value.lastRecorded = id;
        return true;
      }
    }
    const payment = one.kind === 'refund' ? book.value.waiting[one.paymentId] : undefined;
    // Otherwise a payment that waits for the committee would be credited after its refund was dealt with.
    if (payment && one.money.amount >= payment.money.amount) {
      await this.#report(payment, facts);
      Reflect.deleteProperty(book.value.waiting, payment.id);
    }
    await this.#report(one, facts);
    return true;
  }

  async #report(one: Payment | Reversal, facts: Facts): Promise<void> {
    const { ledger, book } = this.#around;
    const { id, account } = one;
    const amount = amountIn(facts, one.money);
    await ledger.reportIncident({
      ...(one.kind === 'payment'
        ? { kind: 'uncredited', paymentId: id }
        : { kind: one.kind, paymentId: one.paymentId }),
      id,
      account,
      amount: amount ?? 0,
      reference: amount ? id : `${id} (${inWords(one.money)})`,
    });
    book.value.reported.push(id);
  }
}

/** Her account is closed or unknown. */
function refusedForGood(error: unknown): 'declined' {
  if (hasCode(error, 'NOT_FOUND')) return 'declined';
  throw error;
}

/** Also true after the clock was set back, so that a wrong one delays nothing. */
function hasPassed(interval: number, since: number | undefined): boolean {
  return since === undefined || Math.abs(Date.now() - since) >= interval;
}
