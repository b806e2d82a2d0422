// Sealed writes through the API, beside blind writes on a plain network.
import { apiKeySigner } from '@rainforest/protocol/services';
import { actorOf, found } from '../../e2e/support/sdk.js';
import { type Call, rateOf, timeAlone } from '../ledger/load.ts';
import { assertPaidThrough, IN_FLIGHT, joinCrowd, saversFor, WRITES_A_LANE } from '../ledger/payers.ts';
import { withPlainNetwork } from '../ledger/plain.ts';
import type { Target } from '../ledger/sealed.ts';
import { grant, type Payer, registration, verification } from '../ledger/writes.ts';
import { type Figure, interleave, median, ratio } from '../support/figures.ts';
import { type NodeKind, withLibrary } from '../support/library.ts';

const LONE_ROUNDS = 61;
const ROUNDS = 5;

type Founder = Awaited<ReturnType<typeof found>>;

interface Bench {
  target: Target;
  founder: Founder;
  plainWrite: () => Call;
}

const times = <Item>(count: number, make: () => Item): Item[] => Array.from({ length: count }, make);

export function measure(nodes: NodeKind = 'hybrid'): Promise<Figure[]> {
  return withPlainNetwork(nodes, (plainWrite) =>
    withLibrary(
      async ({ url, setupCode }) => {
        const founder = await found(url, setupCode);
        const { library } = await actorOf(url, founder.phrase);
        const bench = { target: { url, ...library }, founder, plainWrite };
        // Throughput comes first, so that neither side's lone writes meet cold code.
        const crowded = await measureThroughput(bench);
        return [await measureLatency(bench), ...crowded];
      },
      { nodes },
    ),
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

async function measureThroughput(bench: Bench): Promise<Figure[]> {
  const { target, founder, plainWrite } = bench;
  const { keys: librarian } = await actorOf(target.url, founder.phrase);
  console.error('Joining and depositing');
  const savers = await saversFor(ROUNDS + 1, target, founder.session);
  const guests = await joinCrowd(target);

  const each = async (make: (payer: Payer) => Promise<Call> | Call): Promise<number> => {
    const lanes: Call[][] = [];
    for (const guest of guests) lanes.push(await Promise.all(times(WRITES_A_LANE, async () => make(guest))));
    return rateOf(lanes);
  };
  const sides = {
    registrations: () => each(() => registration(target)),
    payments: savers.rate,
    plain: () => each(plainWrite),
    grants: () => each(({ account }) => grant(target, librarian, account)),
  };
  await interleave('Warming up', 1, sides);
  const rates = await interleave(`${IN_FLIGHT} writes in flight`, ROUNDS, sides);

  await savers.check();
  await assertPaidThrough(guests, (ROUNDS + 1) * WRITES_A_LANE);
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
