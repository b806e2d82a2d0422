// What a treasurer does with the provider's keys.
import type { StripeKeys } from '@rainforest/client/cards';
import { hasCode, RainforestError } from '@rainforest/protocol/errors';
import { type Connection, subscriptionsOf } from './card-book.ts';
import type { Collector, Surroundings } from './collector.ts';
import type { Provider } from './provider.ts';

export async function connect(around: Surroundings, treasurer: string, given: StripeKeys): Promise<void> {
  const { book, providerFor } = around;
  const connection = { ...checked(given), connectedBy: treasurer, connectedAt: new Date().toISOString() };
  const provider = await providerFor(connection);
  await provider.checkKey();
  const [subscription] = subscriptionsOf(book.value);
  const isAnotherAccount = subscription !== undefined && !(await provider.subscription(subscription));
  if (isAnotherAccount && !book.value.connection?.testMode) {
    throw new RainforestError(
      'CONFLICT',
      'This key is for another Stripe account, and readers still pay monthly into the present one. Disconnect that first.',
    );
  }
  Object.assign(book.value, { connection, reported: [] });
  if (isAnotherAccount) book.value.subscribers = {};
  await book.save();
}

export async function disconnect(
  around: Surroundings,
  collector: Collector,
  cancels: boolean,
): Promise<void> {
  const { book, providerFor } = around;
  if (!book.value.connection) return;
  const provider = await providerFor(book.value.connection);
  try {
    await windUp(around, collector, provider, cancels);
  } catch (error) {
    // With a key that Stripe has withdrawn, nothing is left but to forget it.
    if (!hasCode(error, 'FORBIDDEN')) throw error;
  }
  Object.assign(book.value, { connection: null, subscribers: {} });
  await book.save();
  await collector.gather();
}

async function windUp(
  { book }: Surroundings,
  collector: Collector,
  provider: Provider,
  cancels: boolean,
): Promise<void> {
  await provider.closeMonthlyCheckouts();
  await collector.gather();
  const subscriptions = subscriptionsOf(book.value);
  if (subscriptions.length > 0 && !cancels) {
    throw new RainforestError(
      'CONFLICT',
      `Stripe would go on charging the readers who pay monthly (${subscriptions.length}). Choose to cancel their payments too.`,
    );
  }
  for (const id of subscriptions) await collector.cancel(provider, id);
}

/** No message quotes what was typed. */
function checked(given: StripeKeys): Pick<Connection, keyof StripeKeys> {
  const [key, webhookSecret] = [given.key.trim(), given.webhookSecret?.trim()];
  const refuse = (message: string): RainforestError => new RainforestError('BAD_INPUT', message);
  if (key.startsWith('pk_'))
    throw refuse('That is the publishable key. Give the one that starts with sk_ or rk_.');
  const mode = /^[rs]k_(live|test)_\w+$/.exec(key)?.[1];
  if (!mode)
    throw refuse('A Stripe key starts with sk_live_, rk_live_, sk_test_ or rk_test_, and has no spaces.');
  if (webhookSecret && !/^whsec_\S+$/.test(webhookSecret))
    throw refuse('A webhook’s signing secret starts with whsec_.');
  const testMode = mode === 'test';
  if (testMode && !given.testMode)
    throw refuse(
      'That is a test key, with which anyone gets real months for no money. Say so if you mean to use one.',
    );
  if (!testMode && given.testMode) throw refuse('That is a live key and no test key: it takes real money.');
  return { key, testMode, ...(webhookSecret && { webhookSecret }) };
}
