import { existsSync } from 'node:fs';
import { RainforestError } from '@rainforest/client/errors';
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

/** Refuses a folder that has lost a part, in whose place a start would put an empty one. */
export function requireIntact(folder: Folder, { founded }: NetworkFile): void {
  const has = (path: string): boolean => existsSync(folder.path(path));
  const lost = IRREPLACEABLE.find(({ part, witness }) => !has(part) && (founded || has(witness)));
  if (!lost) return;
  throw new RainforestError(
    'DAMAGED',
    `${folder.path(lost.part)} is missing, and the library cannot open without it. Restore the data folder from a backup.`,
  );
}
