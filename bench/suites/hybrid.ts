// Payments on hybrid nodes beside payments on classical ones, and the checkpoints' Merkle signatures.
import assert from 'node:assert/strict';
import { Folder, readConnection } from '@rainforest/infra';
import { actorOf, found } from '../../e2e/support/sdk.js';
import { merkleFigures } from '../hybrid/merkle.ts';
import { IN_FLIGHT, type Savers, saversFor } from '../ledger/payers.ts';
import { type Figure, interleave, median, ratio } from '../support/figures.ts';
import { type NodeKind, withLibrary } from '../support/library.ts';

const ROUNDS = 5;

export async function measure(): Promise<Figure[]> {
  const rates = await withSavers('hybrid', (hybrid) =>
    withSavers('classical', async (classical) => {
      const sides = { hybrid: hybrid.rate, classical: classical.rate };
      await interleave('Warming up', 1, sides);
      return interleave(`${IN_FLIGHT} payments in flight`, ROUNDS, sides);
    }),
  );
  return [
    ratio(
      'hybridRatio',
      'payments a second on hybrid nodes, over classical ones',
      median('hybridPerSecond', 'payments a second on hybrid nodes', rates.hybrid),
      median('classicalPerSecond', 'payments a second on classical nodes', rates.classical),
    ),
    ...(await merkleFigures()),
  ];
}

function withSavers<Result>(nodes: NodeKind, use: (savers: Savers) => Promise<Result>): Promise<Result> {
  console.error(`Joining and depositing on ${nodes} nodes`);
  return withLibrary(
    async ({ url, data, setupCode }) => {
      const { mlDsaSeed } = await readConnection(new Folder(data).connection);
      assert.equal(mlDsaSeed ? 'hybrid' : 'classical', nodes);
      const { session, phrase } = await found(url, setupCode);
      const savers = await saversFor(ROUNDS + 1, { url, ...(await actorOf(url, phrase)).library }, session);
      const result = await use(savers);
      await savers.check();
      return result;
    },
    { nodes },
  );
}
