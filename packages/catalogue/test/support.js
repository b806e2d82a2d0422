import { createHash } from 'node:crypto';
import { detailsOf } from '@rainforest/protocol/book';
import { BookIndex } from '../src/book-index.ts';

export const book = (id, title, more) => ({
  ...{ id, ...detailsOf({ title }), addedAt: '2026' },
  ...{ files: [{ id, contentId: id, blob: `body of ${id}` }], formerIds: [], cover: null },
  ...{ otherNames: [], retiredBlobs: [], ...more },
});

export const withdrawn = (id, ...retiredBlobs) => ({ id, withdrawn: true, retiredBlobs });

export function indexOf(changes) {
  const index = new BookIndex();
  for (const change of changes) index.put(change);
  return index;
}

/** Gives whole numbers below a limit, the same ones for the same seed. */
export function seeded(seed) {
  let drawn = 0;
  return (limit) => createHash('sha256').update(`${seed} ${drawn++}`).digest().readUInt32LE() % limit;
}

export const shuffled = (items, below) =>
  items
    .map((item) => [below(2 ** 32), item])
    .sort(([a], [b]) => a - b)
    .map(([, item]) => item);
