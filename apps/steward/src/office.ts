import type { StewardReport, StripeKeys } from '@rainforest/client/cards';
import { coalesce } from '@rainforest/protocol/coalesce';
import { Turns } from '@rainforest/protocol/turns';
import { paymentsWaiting } from './card-book.ts';
import { Collector, type Surroundings } from './collector.ts';
import { connect, disconnect } from './connecting.ts';
import { failureOf } from './failure.ts';
import { Till } from './till.ts';

/** The work of a steward that is appointed. */
export class Office {
  readonly till: Till;
  readonly #around: Surroundings;
  readonly #collector: Collector;
  readonly #log: (event: string) => void;
  readonly #turns = new Turns();
  #rotationFailure: unknown;

  constructor(around: Surroundings, log: (event: string) => void) {
    this.#around = around;
    this.#log = log;
    this.#collector = new Collector(around);
    this.till = new Till(around, this.#collector);
  }

  get ledger(): Surroundings['ledger'] {
    return this.#around.ledger;
  }

  /** Of any step that has not gone well since. */
  get failure(): unknown {
    return this.#rotationFailure ?? this.#collector.failure;
  }

  /** Payments come first, so that nobody who has paid loses her books when the month turns. It does not fail. */
  readonly round = coalesce(async (): Promise<void> => {
    try {
      const before = await this.ledger.facts();
      await this.#collector.round(Date.parse(before.dueAt) <= Date.now());
      const { month } = await this.ledger.rotateIfDue();
      if (month > before.month) this.#log(`It has started month ${month}.`);
      this.#rotationFailure = undefined;
    } catch (error) {
      this.#rotationFailure = error;
    }
  });

  async connect(treasurer: string, keys: StripeKeys): Promise<void> {
    await this.#turns.take('keys', () => connect(this.#around, treasurer, keys));
    this.#log(`Account ${treasurer} has given it a Stripe key.`);
    void this.#collector.round(true);
  }

  async disconnect(cancelsSubscriptions: boolean): Promise<void> {
    await this.#turns.take('keys', () => disconnect(this.#around, this.#collector, cancelsSubscriptions));
  }

  report(): StewardReport {
    const { value: records } = this.#around.book;
    const { connection } = records;
    const { askedAt } = this.#collector;
    return {
      stripe: connection && {
        testMode: connection.testMode,
        keyEnding: connection.key.slice(-4),
        webhook: connection.webhookSecret !== undefined,
        connectedBy: connection.connectedBy,
        connectedAt: connection.connectedAt,
        askedAt: askedAt === undefined ? null : new Date(askedAt).toISOString(),
      },
      waiting: paymentsWaiting(records).length,
      trouble: this.failure ? failureOf(this.failure, this.#log).message : null,
    };
  }
}
