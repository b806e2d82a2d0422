// Sealed writes through the API, beside blind writes on a plain network.
import assert from 'node:assert/strict';
import { actions } from '@rainforest/client/actions/enclave';
import { apiKeySigner } from '@rainforest/client/services/api-key';
import { actorOf, found, PRICE } from '../../e2e/support/sdk.js';
import { type Call, rateOf, timeAlone } from '../ledger/load.ts';
import { withPlainNetwork } from '../ledger/plain.ts';
import type { Target } from '../ledger/sealed.ts';
import { grant, joinAsPayer, type Payer, payments, registration, verification } from '../ledger/writes.ts';
import { type Figure, interleave, median, ratio } from '../support/figures.ts';
import { withLibrary } from '../support/library.ts';

const LONE_ROUNDS = 61;
const IN_FLIGHT = 100;
const WRITES_A_LANE = 10;
const ROUNDS = 5;

type Founder = Awaited<ReturnType<typeof found>>;

interface Bench {
  target: Target;
  founder: Founder;
  plainWrite: () => Call;
}

const times = <Item>(count: number, make: () => Item): Item[] => Array.from({ length: count }, make);

export function measure(): Promise<Figure[]> {
  return withPlainNetwork((plainWrite) =>
    withLibrary(async ({ url, setupCode }) => {
      const founder = await found(url, setupCode);
      const { library } = await actorOf(url, founder.phrase);
      const bench = { target: { url, ...library }, founder, plainWrite };
      // Throughput comes first, so that neither side's lone writes meet cold code.
      const crowded = await measureThroughput(bench);
      return [await measureLatency(bench), ...crowded];
    }),
  );
}

async function measureLatency({ target, founder, plainWrite }: Bench): Promise<Figure> {
  const { key } = await founder.session.apiKeys.create('bench');
  const signer = await apiKeySigner(key, target.requestKey);
  const { plain, ours } = await interleave('Lone writes', LONE_ROUNDS, {
    plain: () => timeAlone(plainWrite()),
    ours: async () => timeAlone(await verification(target, signer)),
  });
  return ratio(
    'latencyRatio',
    'a lone putVerificationResult, over a plain submit',
    median('putVerificationMs', 'a lone putVerificationResult', ours),
    median('plainSubmitMs', 'a lone plain submit', plain),
  );
}

async function fundedPayers({ target, founder }: Bench, deposits: number, amount: number): Promise<Payer[]> {
  const payers = await Promise.all(times(IN_FLIGHT, () => joinAsPayer(target)));
  for (let made = 0; made < deposits; made++)
    await Promise.all(payers.map(({ account }) => founder.session.treasury.deposit({ account, amount })));
  return payers;
}

async function measureThroughput(bench: Bench): Promise<Figure[]> {
  const { target, founder, plainWrite } = bench;
  const { keys: librarian } = await actorOf(target.url, founder.phrase);
  const monthsEach = (ROUNDS + 1) * WRITES_A_LANE;
  console.error('Joining and depositing');
  const savers = await fundedPayers(bench, 1, (monthsEach + 1) * PRICE);
  await rateOf(await Promise.all(savers.map((payer) => payments(target, payer, 1))));
  const guests = await Promise.all(times(IN_FLIGHT, () => joinAsPayer(target)));

  const inLanes = async (lane: (payer: Payer) => Promise<Call[]>, payers: Payer[]): Promise<number> => {
    const lanes: Call[][] = [];
    for (const payer of payers) lanes.push(await lane(payer));
    return rateOf(lanes);
  };
  const each = (make: (payer: Payer) => Promise<Call> | Call): Promise<number> =>
    inLanes((payer) => Promise.all(times(WRITES_A_LANE, async () => make(payer))), guests);
  const sides = {
    registrations: () => each(() => registration(target)),
    payments: () => inLanes((payer) => payments(target, payer, WRITES_A_LANE), savers),
    plain: () => each(plainWrite),
    grants: () => each(({ account }) => grant(target, librarian, account)),
  };
  await interleave('Warming up', 1, sides);
  const rates = await interleave(`${IN_FLIGHT} writes in flight`, ROUNDS, sides);

  for (const [payers, months] of [
    [savers, monthsEach + 1],
    [guests, monthsEach],
  ] as const) {
    for (const { enclave } of payers)
      assert.equal((await enclave.read(actions.getStatus, {})).member?.paidThrough, months);
  }
  const plain = median('plainPerSecond', 'plain writes a second', rates.plain);
  const overPlain = (name: string, kind: Exclude<keyof typeof sides, 'plain'>): Figure =>
    ratio(
      name,
      `${kind} a second, over plain writes`,
      median(`${kind}PerSecond`, `${kind} a second`, rates[kind]),
      plain,
    );
  return [
    overPlain('throughputRatio', 'grants'),
    overPlain('paymentRatio', 'payments'),
    overPlain('registrationRatio', 'registrations'),
  ];
}
