import { RainforestError } from '@rainforest/protocol/errors';
import Stripe from 'stripe';

const TIMEOUT_MS = 15_000;

/** `standIn` is the address of a mock on this machine. */
export function stripeClient(key: string, standIn?: URL): Stripe {
  const place = standIn && { protocol: 'http' as const, host: standIn.hostname, port: standIn.port };
  return new Stripe(key, { ...place, timeout: TIMEOUT_MS, maxNetworkRetries: 1, telemetry: false });
}

/** For `catch`. Stripe's own words can quote part of a key, so that is taken out. */
export function explain(error: unknown): never {
  const { errors } = Stripe;
  if (!(error instanceof errors.StripeError)) throw error;
  const said = error.message.replace(/\b[rs]k_\S+/g, '…');
  if (error instanceof errors.StripeSignatureVerificationError)
    throw new RainforestError(
      'BAD_INPUT',
      'Stripe did not sign this event, or did so over five minutes ago.',
    );
  if (error instanceof errors.StripeAuthenticationError)
    throw new RainforestError(
      'FORBIDDEN',
      'Stripe does not accept the library’s key. A treasurer must give a new one.',
    );
  if (error instanceof errors.StripePermissionError)
    throw new RainforestError('FORBIDDEN', `The library’s Stripe key lacks a permission: ${said}`);
  if (error instanceof errors.StripeInvalidRequestError)
    throw new RainforestError('BAD_INPUT', `Stripe refused: ${said}`);
  throw new RainforestError('UNAVAILABLE', 'Stripe does not answer at the moment.');
}

/** For `catch`: undefined for an object that this key does not know. */
export function ifUnknown(error: unknown): undefined {
  if (error instanceof Stripe.errors.StripeError && error.statusCode === 404) return undefined;
  throw error;
}

/** Stripe lists the newest first. */
export async function oldestFirst<Item>(list: AsyncIterable<Item>): Promise<Item[]> {
  const items: Item[] = [];
  for await (const item of list) items.push(item);
  return items.reverse();
}

export const seconds = (time: Date): number => Math.floor(time.getTime() / 1000);
