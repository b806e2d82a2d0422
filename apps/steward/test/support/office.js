// An appointed steward with Stripe's SDK, the stand-in for Stripe, and a ledger that is only a pair of maps.
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { subscriptionEnd } from '@rainforest/client/keyless';
import { RainforestError } from '@rainforest/protocol/errors';
import { startStripe } from '../../../../e2e/support/stripe.js';
import { blankRecords } from '../../src/card-book.ts';
import { keep } from '../../src/kept.ts';
import { Office } from '../../src/office.ts';
import { carryOut } from '../../src/requests.ts';
import { stripeProvider } from '../../src/stripe/stripe.ts';

export const DAY = 86_400_000;
export const RETURN_TO = 'https://library.example/account/';

export const FACTS = {
  ...{ name: 'Canopy Books', currency: 'USD', decimals: 2, price: 999, plans: [], paymentsBuyMonths: true },
  ...{ month: 1, foundedAt: '2027-01-15T12:00:00.000Z', dueAt: '2027-02-15T12:00:00.000Z' },
};

export function scratchFolder(t) {
  const folder = mkdtempSync(join(tmpdir(), 'rainforest-steward-'));
  t.after(() => rmSync(folder, { recursive: true, force: true }));
  return folder;
}

function fakeLedger() {
  const ledger = {
    libraryId: 'library-1',
    state: { ...FACTS },
    deposits: new Map(),
    incidents: new Map(),
    closed: new Set(),
    /** What becomes of an account's payments, in place of being recorded. */
    outcomes: new Map(),
    /** The ids of payments and the word "rotated", in order. */
    deeds: [],
    isDown: false,
  };
  const calls = {
    facts: () => ({ ...ledger.state }),
    areRecorded: (ids) => ids.map((id) => ledger.deposits.has(id)),
    payees: (accounts) =>
      accounts.map((one) => ({
        closed: ledger.closed.has(one),
        paidThrough: 0,
        nextMonth: ledger.state.month,
      })),
    recordPayment({ id, account, amount }) {
      if (ledger.deposits.has(id)) return 'repeated';
      if (ledger.closed.has(account)) throw new RainforestError('NOT_FOUND', 'That account is closed.');
      const outcome = ledger.outcomes.get(account);
      if (outcome instanceof Error) throw outcome;
      if (outcome) return outcome;
      ledger.deposits.set(id, { account, amount });
      ledger.deeds.push(id);
      return 'recorded';
    },
    reportIncident: ({ id, ...incident }) => void ledger.incidents.set(id, incident),
    rotateIfDue() {
      const { state } = ledger;
      if (Date.now() >= Date.parse(state.dueAt)) {
        Object.assign(state, {
          dueAt: subscriptionEnd(state, state.month + 1).toISOString(),
          month: state.month + 1,
        });
        ledger.deeds.push('rotated');
      }
      return { month: state.month };
    },
  };
  for (const [name, call] of Object.entries(calls)) {
    ledger[name] = async (given) => {
      if (ledger.isDown) throw new RainforestError('UNAVAILABLE', 'The library is unreachable.');
      return call(given);
    };
  }
  return ledger;
}

/** Puts the test on a clock that only `t.mock.timers.tick` moves. */
export async function openOffice(t) {
  t.mock.timers.enable({ apis: ['Date'], now: Date.parse(FACTS.foundedAt) + DAY });
  const [stripe, ledger] = [await startStripe(), fakeLedger()];
  t.after(() => stripe.close());
  const file = join(scratchFolder(t), 'cards.json');
  const providerFor = async (keys) =>
    stripeProvider(keys, ledger.libraryId, new URL(stripe.env.RAINFOREST_STRIPE_URL));
  const world = {
    stripe,
    ledger,
    file,
    /** With only what it had saved, as after a crash. */
    async restart() {
      world.office = new Office({ ledger, book: await keep(file, blankRecords()), providerFor }, () => {});
    },
    ask: (account, request, roles = ['reader']) => carryOut(world.office, { account, roles }, request),
    asTreasurer: (request) => world.ask('treasurer', request, ['treasurer']),
    checkout: (account, order) =>
      world.ask(account, { ask: 'checkout', order: { returnTo: RETURN_TO, ...order } }),
    pay: async (account, order, options) =>
      stripe.account.pay((await world.checkout(account, order)).url, options),
    check: (account = 'anyone') => world.ask(account, { ask: 'check' }),
    /** Lets time pass, and then a round. */
    later(milliseconds) {
      t.mock.timers.tick(milliseconds);
      return world.office.round();
    },
    deliver(event, options) {
      const { payload, headers } = stripe.sign(event, options);
      return world.office.till.takeDelivery(Buffer.from(payload), headers);
    },
    /** What the ledger should hold. */
    taken: () => new Map(stripe.account.payments.map(({ id, account, amount }) => [id, { account, amount }])),
  };
  await world.restart();
  await world.asTreasurer({ ask: 'connect', keys: { key: stripe.key, webhookSecret: stripe.webhookSecret } });
  await world.check();
  return world;
}
