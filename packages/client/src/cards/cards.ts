import { sha256 } from '@noble/hashes/sha2.js';
import { actions } from '@rainforest/protocol/channel';
import { ignoring, RainforestError } from '@rainforest/protocol/errors';
import type { Actor } from '../actor.ts';
import { checkPositiveAmount } from '../billing/money.ts';
import { STEWARD_PATH } from './candidate.ts';
import { composeMessage, openReply, sealMessage } from './messages.ts';
import type {
  CardCheckout,
  CardOrder,
  CardSubscription,
  CardTerms,
  DisconnectOptions,
  StewardReport,
  StripeKeys,
} from './types.ts';

/** Card payments, which the library's steward arranges with Stripe. */
export class Cards {
  readonly #actor: () => Actor;

  /** @internal */
  constructor(actor: () => Actor) {
    this.#actor = actor;
  }

  /** Null if the library takes no cards. */
  async available(): Promise<CardTerms | null> {
    return (await this.#ask<CardTerms | null>({ ask: 'available' }).catch(ignoring('NOT_FOUND'))) ?? null;
  }

  /** Charges nothing: she pays on the page whose address it returns. */
  async checkout(order: CardOrder): Promise<CardCheckout> {
    if ('amount' in order) checkPositiveAmount(order.amount, 'A card payment');
    return this.#ask({ ask: 'checkout', order });
  }

  /** Has the steward ask Stripe now, and record what it confirms. Says how many of her payments still wait. */
  async check(): Promise<{ waiting: number }> {
    return this.#ask({ ask: 'check' });
  }

  /** Null unless she pays monthly. */
  async subscription(): Promise<CardSubscription | null> {
    return (
      (await this.#ask<CardSubscription | null>({ ask: 'subscription' }).catch(ignoring('NOT_FOUND'))) ?? null
    );
  }

  /** She is not charged again, and keeps the months that she has paid for. A repeat does nothing. */
  async cancelSubscription(): Promise<void> {
    await this.#ask({ ask: 'cancelSubscription' });
  }

  /** For a treasurer. Only the steward receives the keys, and they replace any that it has. */
  async connect(keys: StripeKeys): Promise<void> {
    await this.#ask({ ask: 'connect', keys });
  }

  /** For a treasurer. The steward forgets the keys. */
  async disconnect({ cancelSubscriptions = false }: DisconnectOptions = {}): Promise<void> {
    await this.#ask({ ask: 'disconnect', cancelSubscriptions });
  }

  /** For staff. */
  async report(): Promise<StewardReport> {
    return this.#ask({ ask: 'report' });
  }

  async #ask<Result>(request: object): Promise<Result> {
    const { enclave, server } = this.#actor();
    const message = composeMessage(request);
    const { steward, pass } = await enclave.read(actions.getSteward, { messageHash: sha256(message) });
    if (!steward?.keys)
      throw new RainforestError(
        'NOT_FOUND',
        'The library has no steward. A librarian appoints one at the desk.',
      );
    const reply = await server.request(STEWARD_PATH, {
      method: 'POST',
      headers: { 'content-type': 'application/octet-stream' },
      body: await sealMessage(enclave.libraryId, steward.keys.encapsulationKey, message, pass),
    });
    return (await openReply(message, reply)) as Result;
  }
}
