import { globSync, statSync, truncateSync } from 'node:fs';
import { join } from 'node:path';

/** The last file under a data folder's ledger/ that matches. */
export const ledgerFile = (data, pattern) =>
  globSync(join(data, 'ledger', pattern))
    .sort()
    .at(-1);

export const ordererBlocks = (data) => ledgerFile(data, 'orderer/blocks/chains/*/blockfile_*');
export const peerBlocks = (data) => ledgerFile(data, 'peer/ledgersData/chains/chains/*/blockfile_*');
export const raftLog = (data) => ledgerFile(data, 'orderer/wal/*/*.wal');

export { flipBit } from '../../infra/test/flip-bit.js';

export const cutShort = (path, bytes) => truncateSync(path, statSync(path).size - bytes);
