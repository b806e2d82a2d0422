import { closeSync, globSync, openSync, readFileSync, statSync, truncateSync, writeSync } from 'node:fs';
import { join } from 'node:path';

/** The last file under a data folder's ledger/ that matches. */
export const ledgerFile = (data, pattern) =>
  globSync(join(data, 'ledger', pattern))
    .sort()
    .at(-1);

export const ordererBlocks = (data) => ledgerFile(data, 'orderer/blocks/chains/*/blockfile_*');
export const peerBlocks = (data) => ledgerFile(data, 'peer/ledgersData/chains/chains/*/blockfile_*');
export const raftLog = (data) => ledgerFile(data, 'orderer/wal/*/*.wal');

/** A negative offset counts from the end of what is written, which in Raft's log comes before a run of zeros. */
export function flipBit(path, offset, bit = 4) {
  const bytes = readFileSync(path);
  const end = path.endsWith('.wal') ? bytes.findLastIndex((byte) => byte !== 0) + 1 : bytes.length;
  const at = offset < 0 ? end + offset : offset;
  // In place, since a node may be appending to the file.
  const file = openSync(path, 'r+');
  writeSync(file, Uint8Array.of(bytes[at] ^ (1 << bit)), 0, 1, at);
  closeSync(file);
}

export const cutShort = (path, bytes) => truncateSync(path, statSync(path).size - bytes);
