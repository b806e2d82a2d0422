import { Refusal } from '@rainforest/protocol/channel';
import { type ErrorCode, type Failure, hasCode } from '@rainforest/protocol/errors';

/** Refusals that one item of a batch can cause. Any other would meet every item alike. */
const OF_ONE_ITEM: ErrorCode[] = [
  'BAD_INPUT',
  'TOO_LARGE',
  'NOT_FOUND',
  'CONFLICT',
  'SUSPENDED',
  'PRICE_CHANGED',
  'NEEDS_APPROVAL',
];

export function batchesOf<Item>(items: Item[], size: number): Item[][] {
  return Array.from({ length: Math.ceil(items.length / size) }, (_, index) =>
    items.slice(index * size, (index + 1) * size),
  );
}

/** The ledger takes a batch whole or not at all. So one that it refuses is halved, until the cause stands alone. */
export async function writeOrHalve<Item>(
  batch: Item[],
  write: (batch: Item[]) => Promise<void>,
  onRefused: (item: Item, failure: Failure) => void,
): Promise<void> {
  try {
    await write(batch);
  } catch (error) {
    if (!(error instanceof Refusal) || !hasCode(error, ...OF_ONE_ITEM)) throw error;
    if (batch.length > 1) {
      for (const half of batchesOf(batch, Math.ceil(batch.length / 2)))
        await writeOrHalve(half, write, onRefused);
    } else for (const item of batch) onRefused(item, { code: error.code, message: error.message });
  }
}
