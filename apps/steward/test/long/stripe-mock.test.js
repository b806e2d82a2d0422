// Stripe's own mock checks each request against Stripe's OpenAPI description. It has no memory, and answers with samples.
import assert from 'node:assert/strict';
import { spawn } from 'node:child_process';
import { createInterface } from 'node:readline';
import { after, test } from 'node:test';
import { explain, stripeClient } from '../../src/stripe/client.ts';
import { EVENT_TYPES, Records } from '../../src/stripe/records.ts';
import { stripeProvider } from '../../src/stripe/stripe.ts';

const KEY = 'sk_test_123';

const mock = spawn('stripe-mock', ['-http-addr=127.0.0.1:', '-https-addr=127.0.0.1:']);
after(() => mock.kill());
const requests = new Set();
const url = await new Promise((resolve, reject) => {
  mock.on('error', reject);
  createInterface(mock.stdout).on('line', (line) => {
    const address = /HTTP at address: (\S+)/.exec(line)?.[1];
    if (address) resolve(new URL(`http://${address}`));
  });
});
const provider = stripeProvider({ key: KEY }, 'library-1', url);
const stripe = stripeClient(KEY, url);
stripe.on('response', ({ method, path, status }) =>
  requests.add(`${status} ${method} ${path.split('?')[0]}`),
);

test('the mock refuses a parameter that Stripe does not have', async () => {
  await assert.rejects(stripe.checkout.sessions.create({ trial_end: 1 }).catch(explain), {
    code: 'BAD_INPUT',
  });
});

test('Stripe’s description allows each kind of checkout', async () => {
  const money = { amount: 999, currency: 'USD', decimals: 2 };
  const order = {
    account: '1234',
    title: 'Canopy Books',
    returnTo: 'https://library.example/',
    dueNow: money,
  };
  const renewals = { money, from: new Date(Date.now() + 30 * 86_400_000) };
  for (const kind of [{}, { renewals }, { renewals, dueNow: { ...money, amount: 0 } }])
    assert.match(await provider.checkout({ ...order, ...kind }), /^https:/);
});

test('it allows every other request, and none of its samples passes for this library’s', async () => {
  await provider.checkKey();
  await provider.closeMonthlyCheckouts();
  assert.deepEqual((await provider.news()).news, []);
  assert.deepEqual(await provider.history(new Date(0)), []);
  assert.equal(await provider.subscription('sub_1'), undefined);
  await stripe.checkout.sessions.expire('cs_1');
  await stripe.subscriptions.cancel('sub_1');
});

test('the object behind each kind of event can be read, and a refund traced to its payment', async () => {
  const records = new Records(stripe, 'library-1');
  // The samples name no payment, and are nobody's.
  records.accountOn = () => '1234';
  const retrieve = stripe.refunds.retrieve.bind(stripe.refunds);
  stripe.refunds.retrieve = async (id) => ({ ...(await retrieve(id)), payment_intent: 'pi_1' });
  const list = stripe.checkout.sessions.list.bind(stripe.checkout.sessions);
  stripe.checkout.sessions.list = async (query) => ({ ...(await list(query)), data: [] });
  const news = [];
  for (const type of EVENT_TYPES) news.push(await records.behind({ type, data: { object: { id: 'id_1' } } }));
  const read = ['checkout/sessions', 'invoices', 'refunds', 'disputes', 'subscriptions'].map(
    (kind) => `${kind}/id_1`,
  );
  for (const path of [...read, 'checkout/sessions', 'invoice_payments'])
    assert.ok(requests.has(`200 GET /v1/${path}`), path);
  assert.ok(news.at(-1).money.amount > 0 && Date.parse(news.at(-1).nextChargeAt) > 0);
});
