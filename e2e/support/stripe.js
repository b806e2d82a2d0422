// A stand-in for the part of Stripe's API that the steward uses, on loopback. Unlike stripe-mock it has a memory and a
// clock. It follows Stripe's documentation, and has not been compared with the live service.
import { randomBytes } from 'node:crypto';
import { once } from 'node:events';
import { createServer } from 'node:http';
import { text } from 'node:stream/consumers';
import Stripe from 'stripe';
import { Refusal, StripeAccount } from './stripe-account.js';

const EVENTS_KEPT_SECONDS = 30 * 86_400;
const CHECKOUT_PAGE =
  '<!doctype html><html lang="en"><title>Checkout</title><form method="post">' +
  '<button name="choice" value="pay">Pay</button> <button name="choice" value="back">Back</button></form>';

/**
 *     const stripe = await startStripe({ now: clock.now });
 *     const library = await startLibrary({ env: stripe.env, steward: true });
 *     await treasurer.cards.connect({ key: stripe.key });
 *     stripe.account.pay((await reader.cards.checkout({ amount: 999, returnTo })).url);
 *     await reader.cards.check();
 */
export async function startStripe({ now = () => Date.now() } = {}) {
  const seconds = () => Math.floor(now() / 1000);
  const server = createServer((request, response) => void serve(request, response)).unref();
  await once(server.listen(0, '127.0.0.1'), 'listening');
  const url = `http://127.0.0.1:${server.address().port}`;
  const account = new StripeAccount(url, seconds);
  const secret = (prefix) => prefix + randomBytes(12).toString('hex');

  const stripe = {
    account,
    /** Points a steward here. */
    env: { RAINFOREST_STRIPE_URL: url },
    key: secret('rk_live_'),
    testKey: secret('sk_test_'),
    webhookSecret: secret('whsec_'),
    /** Set it, and every call of the API fails. */
    isDown: false,
    /** Set it, and the list of events has each twice, oldest first. */
    isDisorderly: false,
    /** Each as "GET /v1/events". */
    requests: /** @type {string[]} */ ([]),
    /** An event as a webhook gets it, signed by Stripe's SDK. */
    sign(event, { secret = stripe.webhookSecret, timestamp = seconds() } = {}) {
      const payload = JSON.stringify(event);
      const signature = Stripe.webhooks.generateTestHeaderString({ payload, secret, timestamp });
      return { payload, headers: { 'content-type': 'application/json', 'stripe-signature': signature } };
    },
    /** Posts it to a steward's webhook, and resolves with the status. */
    async deliver(webhook, event, options) {
      const { payload, headers } = stripe.sign(event, options);
      return (await fetch(webhook, { method: 'POST', headers, body: payload })).status;
    },
    close() {
      server.close();
      server.closeAllConnections();
    },
  };

  function events({ types }) {
    const kept = account.events.filter(
      ({ type, created }) =>
        created > seconds() - EVENTS_KEPT_SECONDS && (!types || Object.values(types).includes(type)),
    );
    return stripe.isDisorderly ? kept.flatMap((event) => [event, event]).reverse() : kept;
  }

  const FILTERS = {
    'checkout/sessions': (one, { status, payment_intent }) =>
      (!status || one.status === status) && (!payment_intent || one.payment_intent === payment_intent),
    invoices: (one, { status }) => !status || one.status === status,
    invoice_payments: (one, { payment }) => !payment || one.payment.payment_intent === payment.payment_intent,
    subscriptions: (one) => one.status !== 'canceled',
  };

  function call(method, path, parameters) {
    const [, kind, id, action] = /^\/v1\/(checkout\/sessions|\w+)(?:\/(\w+))?(?:\/(\w+))?$/.exec(path) ?? [];
    account.renew();
    if (method === 'GET' && kind === 'events') return pageOf(events(parameters), parameters);
    if (method === 'GET' && id) return account.find(kind, id);
    if (method === 'GET') {
      const matching = account.all(kind).filter((one) => FILTERS[kind]?.(one, parameters) ?? true);
      return pageOf(matching, parameters);
    }
    if (method === 'DELETE' && kind === 'subscriptions') return account.cancel(id);
    if (kind === 'checkout/sessions' && action === 'expire') return account.expire(id);
    if (kind === 'checkout/sessions' && !id) return account.openCheckout(parameters);
    throw new Refusal(404, `Unrecognized request URL (${method}: ${path}).`);
  }

  async function serve(request, response) {
    const { pathname, search } = new URL(request.url, url);
    const parameters = nested((await text(request)) || search);
    const send = (status, body) =>
      response.writeHead(status, { 'content-type': 'application/json' }).end(JSON.stringify(body));
    try {
      if (pathname.startsWith('/pay/')) return showCheckout(url + pathname, parameters, response);
      stripe.requests.push(`${request.method} ${pathname}`);
      if (stripe.isDown) throw new Refusal(503, 'The service is unavailable.');
      if (![stripe.key, stripe.testKey].some((key) => request.headers.authorization === `Bearer ${key}`))
        throw new Refusal(401, 'Invalid API Key provided.');
      send(200, call(request.method, pathname, parameters));
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
      const type = error.status >= 500 ? 'api_error' : 'invalid_request_error';
      response.setHeader('stripe-should-retry', 'false');
      send(error.status, { error: { type, message: error.message } });
    }
  }

  function showCheckout(address, { choice }, response) {
    if (!choice) return void response.writeHead(200, { 'content-type': 'text/html' }).end(CHECKOUT_PAGE);
    const session = account.checkoutAt(address);
    if (choice === 'pay') account.pay(address);
    response.writeHead(303, { location: choice === 'pay' ? session.success_url : session.cancel_url }).end();
  }

  return stripe;
}

/** Takes the objects oldest first, and lists them newest first. */
function pageOf(objects, { created, starting_after, limit = 10 }) {
  const listed = objects.filter((one) => one.created >= Number(created?.gte ?? 0)).reverse();
  const start = listed.findLastIndex(({ id }) => id === starting_after) + 1;
  const end = start + Number(limit);
  return { object: 'list', data: listed.slice(start, end), has_more: end < listed.length };
}

/** Reads `a[b][0]=c` as { a: { b: { 0: 'c' } } }. */
function nested(form) {
  const root = {};
  for (const [name, value] of new URLSearchParams(form)) {
    const path = name.match(/[^[\]]+/g);
    const last = path.pop();
    path.reduce((parent, key) => (parent[key] ??= {}), root)[last] = value;
  }
  return root;
}
