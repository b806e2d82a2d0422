import { existsSync, readdirSync } from 'node:fs';
import { join } from 'node:path';
import { RainforestError } from '@rainforest/protocol/errors';
import type { Folder } from './layout.ts';
import type { NetworkFile } from './network-file.ts';

/**
 * What a first start makes and no later one may make again, each with something that is made after it.
 * `founded` alone would not do, as only the first start after founding records it.
 */
const IRREPLACEABLE = [
  { part: 'channel', witness: 'ledger' },
  { part: 'ledger/orderer', witness: 'governor.key' },
  { part: 'enclave/sealed-keys', witness: 'store/archive' },
];

const BLOCK_FOLDERS = ['ledger/orderer/blocks/chains', 'ledger/peer/ledgersData/chains/chains'];

/** Refuses a folder that has lost a part, in whose place a start would put an empty one. */
export function requireIntact(folder: Folder, { founded, libraryId }: NetworkFile): void {
  const has = (path: string): boolean => existsSync(folder.path(path));
  const hasBlocks = BLOCK_FOLDERS.map((path) => join(path, libraryId)).some(
    (path) => has(path) && readdirSync(folder.path(path)).length > 0,
  );
  // Either node's blocks give back the other's. A newcomer that waits to be admitted has none yet.
  const isKept = (part: string): boolean =>
    part === 'ledger/orderer' ? hasBlocks || (has(part) && !has('governor.key')) : has(part);
  const lost = IRREPLACEABLE.find(({ part, witness }) => !isKept(part) && (founded || has(witness)));
  if (!lost) return;
  const missing = has(lost.part)
    ? 'has no blocks, and the library cannot open without them'
    : 'is missing, and the library cannot open without it';
  throw new RainforestError(
    'DAMAGED',
    `${folder.path(lost.part)} ${missing}. Restore the data folder from a backup.`,
  );
}
