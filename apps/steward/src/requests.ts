// What a message may ask, and who may ask it.
import { RainforestError } from '@rainforest/protocol/errors';
import { z } from 'zod';
import type { Office } from './office.ts';

const returnTo = z.url({ protocol: /^https?$/, error: 'it must start with http:// or https://' }).max(2000);
const secret = z.string().max(500);

const REQUEST = z.discriminatedUnion('ask', [
  z.object({ ask: z.literal(['available', 'check', 'subscription', 'cancelSubscription', 'report']) }),
  z.object({
    ask: z.literal('checkout'),
    order: z.object({ returnTo, amount: z.number().optional(), monthly: z.boolean().optional() }),
  }),
  z.object({
    ask: z.literal('connect'),
    keys: z.object({ key: secret, webhookSecret: secret.optional(), testMode: z.boolean().optional() }),
  }),
  z.object({ ask: z.literal('disconnect'), cancelSubscriptions: z.boolean() }),
]);

export interface Sender {
  account: string;
  roles: string[];
}

export async function carryOut(office: Office, { account, roles }: Sender, given: unknown): Promise<unknown> {
  const request = parse(given);
  function requireRole(...allowed: string[]): void {
    if (!allowed.some((role) => roles.includes(role)))
      throw new RainforestError('FORBIDDEN', `Only a ${allowed.join(' or a ')} may ask the steward that.`);
  }
  switch (request.ask) {
    case 'available':
      await office.till.catchUp(account);
      return office.till.terms();
    case 'checkout': {
      const { amount, monthly = false, returnTo } = request.order;
      if (monthly === (amount !== undefined))
        throw new RainforestError('BAD_INPUT', 'A card payment has either an amount or `monthly: true`.');
      return office.till.checkout(
        account,
        amount === undefined ? { monthly: true, returnTo } : { amount, returnTo },
      );
    }
    case 'check':
      return office.till.check(account);
    case 'subscription':
      return office.till.subscription(account);
    case 'cancelSubscription':
      return office.till.cancelSubscription(account);
    case 'connect':
      requireRole('treasurer');
      return office.connect(account, request.keys);
    case 'disconnect':
      requireRole('treasurer');
      return office.disconnect(request.cancelSubscriptions);
    case 'report':
      requireRole('treasurer', 'librarian');
      return office.report();
  }
}

function parse(given: unknown): z.infer<typeof REQUEST> {
  const { data, error } = REQUEST.safeParse(given);
  if (data) return data;
  const faults = error.issues.map(({ path, message }) => `${String(path.at(-1) ?? 'request')}: ${message}`);
  throw new RainforestError('BAD_INPUT', `The steward cannot use this request (${faults.join('; ')}).`);
}
