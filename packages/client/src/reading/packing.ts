// Registers as bytes: a version, a length, gzipped JSON, and zeros that hide how much she has written.
import { concatBytes } from '@noble/hashes/utils.js';
import { readUint32, uint32, utf8, type Bytes } from '@rainforest/protocol/bytes';
import { RainforestError } from '@rainforest/protocol/errors';
import { Max } from '@rainforest/protocol/limits';
import { NONCE_SIZE, TAG_SIZE } from '@rainforest/protocol/symmetric';
import type { Registers, Version } from './registers.ts';

const VERSION = 1;
const HEADER_SIZE = 5;
const WRAP_SIZE = 1 + NONCE_SIZE + TAG_SIZE;
const SMALLEST_BOX = 16_384;
/** More than a title or a position usually takes, so that a box grows with their number and not with their words. */
const ROOM_PER_REGISTER = 256;

const through = (bytes: Bytes, stream: CompressionStream | DecompressionStream): Response =>
  new Response(new Blob([bytes]).stream().pipeThrough(stream));

export async function pack(registers: Registers): Promise<Bytes> {
  const json = utf8(JSON.stringify([...registers]));
  const zipped = new Uint8Array(await through(json, new CompressionStream('gzip')).arrayBuffer());
  return concatBytes(Uint8Array.of(VERSION), uint32(zipped.length), zipped);
}

/** The size of the box that holds this, once it is padded and encrypted: a power of two. */
export function boxSize(packed: Uint8Array, registers = 0): number {
  const room = Math.min(registers * ROOM_PER_REGISTER, Max.BOX_BYTES);
  return 2 ** Math.ceil(Math.log2(Math.max(SMALLEST_BOX, room, packed.length + WRAP_SIZE)));
}

export function pad(packed: Uint8Array, registers: number): Bytes {
  return concatBytes(packed, new Uint8Array(boxSize(packed, registers) - WRAP_SIZE - packed.length));
}

export async function unpack(packed: Bytes): Promise<Registers> {
  if (packed[0] !== VERSION) {
    throw new RainforestError('CONFLICT', 'A newer version of Rainforest saved your notes. Update this one.');
  }
  try {
    const zipped = packed.subarray(HEADER_SIZE, HEADER_SIZE + readUint32(packed.subarray(1)));
    return new Map((await through(zipped, new DecompressionStream('gzip')).json()) as [string, Version[]][]);
  } catch {
    // The parser's own error could quote a note.
    throw new RainforestError('DAMAGED', 'Your saved notes are damaged.');
  }
}
