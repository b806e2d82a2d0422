// The orderer's block files, which are the whole ledger: all else in ledger/ is made from them.
import { appendFile, readdir, readFile, rm, stat, truncate } from 'node:fs/promises';
import { join } from 'node:path';
import { BinaryReader } from '@bufbuild/protobuf/wire';
import { ifMissing } from '@rainforest/protocol/if-missing';
import type { VerifiedBlock } from '../blocks/verified.ts';
import { flush, makePrivateFolder } from '../files.ts';

/** Where Fabric starts a new file. */
const FILE_BYTES = 64 * 2 ** 20;
const RUN_BYTES = 16 * 2 ** 20;

export const blocksFolder = (libraryId: string): string => `ledger/orderer/blocks/chains/${libraryId}`;
export const blockFile = (number: number): string => `blockfile_${String(number).padStart(6, '0')}`;

/** The blocks from `from` up to, and without, `to`, as a block file has them. */
export interface Run {
  from: number;
  to: number;
  lastHash: string;
  records: Buffer;
}

export async function* runsOf(blocks: AsyncIterable<VerifiedBlock>): AsyncGenerator<Run> {
  let [held, size] = [[] as VerifiedBlock[], 0];
  const run = ({ number, hash }: VerifiedBlock): Run => ({
    from: number + 1 - held.length,
    to: number + 1,
    lastHash: hash,
    records: Buffer.concat(held.map(({ record }) => record)),
  });
  for await (const block of blocks) {
    held.push(block);
    size += block.record.length;
    if (size < RUN_BYTES) continue;
    yield run(block);
    [held, size] = [[], 0];
  }
  const last = held.at(-1);
  if (last) yield run(last);
}

export const runName = ({ from, to }: Run): string => `${from}-${to}`;

export function rangeOf(name: string): { from: number; to: number } {
  const [from = NaN, to = NaN] = name.split('-').map(Number);
  return { from, to };
}

/** The names of those runs, in order, that reach furthest from block 0 with no gap. They may overlap. */
export function unbroken(names: string[]): string[] {
  let height = 0;
  return names
    .toSorted((one, other) => rangeOf(one).from - rangeOf(other).from)
    .filter((name) => {
      const { from, to } = rangeOf(name);
      if (from > height || to <= height) return false;
      height = to;
      return true;
    });
}

export const heightOf = (names: string[]): number => rangeOf(unbroken(names).at(-1) ?? '0-0').to;

/** Joins the files of `runs`, which `runName` has named, into block files, and removes them. */
export async function joinRuns(runs: string, blocks: string): Promise<void> {
  await makePrivateFolder(blocks);
  let [height, number, size] = [0, 0, 0];
  for (const name of unbroken((await readdir(runs).catch(ifMissing)) ?? [])) {
    const [{ from, to }, records] = [rangeOf(name), await readFile(join(runs, name))];
    const reader = new BinaryReader(records);
    for (let known = from; known < height; known++) reader.bytes();
    if (size >= FILE_BYTES) [number, size] = [number + 1, 0];
    await appendFile(join(blocks, blockFile(number)), records.subarray(reader.pos), { mode: 0o600 });
    await rm(join(runs, name));
    [height, size] = [to, size + records.length - reader.pos];
  }
  await rm(runs, { recursive: true, force: true });
}

/** Keeps only so many bytes from the start of the block files, and puts those on the disk. */
export async function cutBlocks(blocks: string, bytes: number): Promise<void> {
  for (const name of (await readdir(blocks)).sort()) {
    const path = join(blocks, name);
    const kept = Math.min(bytes, (await stat(path)).size);
    await (kept === 0 ? rm(path) : truncate(path, kept).then(() => flush(path)));
    bytes -= kept;
  }
  await flush(blocks);
}
