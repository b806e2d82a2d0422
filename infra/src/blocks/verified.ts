import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { text } from 'node:stream/consumers';
import type { Folder, Programs } from '../layout.ts';
import { ledgerFailure } from './failure.ts';

/** Of the `frame` in fabric/blocks/export.go. */
const FRAME_BYTES = 84;

export interface VerifiedBlock {
  number: number;
  /** Fabric's hash of its header, in hexadecimal. */
  hash: string;
  /** Empty for the first block. */
  previousHash: string;
  /** The latest time that one of its transactions names, in milliseconds since 1970. */
  time: number;
  /** The block as it stands in an orderer's block file, with the length before it. */
  record: Buffer;
}

/**
 * A folder's blocks from that number on, each from whichever node has it sound. It is safe while they write, and reads
 * no earlier blocks. It fails with `DAMAGED` on reaching a block that is sound in neither copy.
 */
export async function* verifiedBlocks(
  folder: Folder,
  libraryId: string,
  programs: Pick<Programs, 'fabric'>,
  from = 0,
): AsyncGenerator<VerifiedBlock> {
  // It needs no tether: once nobody reads what it writes, it ends.
  const child = spawn(programs.fabric, ['export-blocks', folder.root, libraryId, String(from)], {
    env: {},
    stdio: ['ignore', 'pipe', 'pipe'],
  });
  await once(child, 'spawn');
  const ended = Promise.all([text(child.stderr), once(child, 'exit')]);
  ended.catch(() => undefined);
  try {
    yield* blocksIn(child.stdout);
    const [said] = await ended;
    if (child.exitCode !== 0)
      throw ledgerFailure(folder, said || `its reader got ${String(child.signalCode)}`);
  } finally {
    child.kill();
  }
}

async function* blocksIn(output: AsyncIterable<Buffer>): AsyncGenerator<VerifiedBlock> {
  let [chunks, held, needed]: [Buffer[], number, number] = [[], 0, FRAME_BYTES];
  for await (const chunk of output) {
    chunks.push(chunk);
    if ((held += chunk.length) < needed) continue;
    let rest = Buffer.concat(chunks);
    for (; rest.length >= (needed = sizeOfFirst(rest)); rest = rest.subarray(needed)) {
      const number = Number(rest.readBigUInt64BE(0));
      yield {
        number,
        time: Number(rest.readBigInt64BE(8)),
        hash: rest.toString('hex', 16, 48),
        previousHash: number === 0 ? '' : rest.toString('hex', 48, 80),
        record: rest.subarray(FRAME_BYTES, needed),
      };
    }
    [chunks, held] = [[rest], rest.length];
  }
}

const sizeOfFirst = (bytes: Buffer): number =>
  FRAME_BYTES + (bytes.length < FRAME_BYTES ? 0 : bytes.readUInt32BE(80));
