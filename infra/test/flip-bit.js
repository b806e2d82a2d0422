import { closeSync, openSync, readFileSync, statSync, writeSync } from 'node:fs';

/** A negative offset counts from the end of what is written, which in Raft's log comes before a run of zeros. */
export function flipBit(path, offset = statSync(path).size >> 1, bit = 4) {
  const bytes = readFileSync(path);
  const end = path.endsWith('.wal') ? bytes.findLastIndex((byte) => byte !== 0) + 1 : bytes.length;
  const at = offset < 0 ? end + offset : offset;
  // In place, since a node may be appending to the file.
  const file = openSync(path, 'r+');
  writeSync(file, Uint8Array.of(bytes[at] ^ (1 << bit)), 0, 1, at);
  closeSync(file);
}
