// The layout of a file that is encrypted to a key: a header, then chunks. docs/specifications/algorithms.md specifies it.
import { sha256 } from '@noble/hashes/sha2.js';
import { concatBytes } from '@noble/hashes/utils.js';
import { fields, readUint32, sameBytes, uint32, uint64, utf8 } from '@rainforest/protocol/bytes';
import { RainforestError } from '@rainforest/protocol/errors';
import { CHUNK_SIZE, chunkOpener } from '@rainforest/protocol/stored';
import { derive, encrypt, type GcmInput, importKey, TAG_SIZE } from '@rainforest/protocol/symmetric';
import { badInput } from './checks.ts';
import type { PieceReader } from './piece-reader.ts';

/** How every version begins. */
export const ENCRYPTED_FILE_START = 'rainforest-encrypted/';
const VERSION = 'v1\n';
const FIRST_LINE = utf8(ENCRYPTED_FILE_START + VERSION);
const HASH_SIZE = 32;
const LENGTH_SIZE = 8;
/** Far more than any name or KEM ciphertext needs. */
const MAX_HEADER_PART = 2 ** 16;

export interface Header {
  algorithm: string;
  fingerprint: Uint8Array;
  /** The KEM's ciphertext. */
  capsule: Uint8Array;
}

export const damagedFile = (fault: string): RainforestError =>
  new RainforestError('DAMAGED', `\`ciphertext\` is damaged: ${fault}.`);

const cutShort = (): RainforestError =>
  new RainforestError('DAMAGED', '`ciphertext` is cut short: its end is missing.');

async function take(reader: PieceReader, length: number): Promise<Uint8Array> {
  const bytes = await reader.read(length);
  if (bytes.length < length) throw cutShort();
  return bytes;
}

/** The length comes again with its bits flipped, so that a damaged one is not taken for a missing end. */
const frame = (bytes: Uint8Array): Uint8Array =>
  concatBytes(uint32(bytes.length), uint32(~bytes.length), bytes);

async function readFrame(reader: PieceReader, most: number, fault: string): Promise<Uint8Array> {
  const prefix = await take(reader, LENGTH_SIZE);
  const length = readUint32(prefix);
  if (length > most || length !== ~readUint32(prefix.subarray(LENGTH_SIZE / 2))) throw damagedFile(fault);
  return take(reader, length);
}

const transcript = (purpose: string, { algorithm, fingerprint, capsule }: Header): Uint8Array =>
  fields(`rainforest/encrypted/v1/${purpose}`, algorithm, fingerprint, capsule);

/** It tells damage from a wrong key. The chunks' key is what authenticates the header. */
const checksum = (header: Header): Uint8Array => sha256(transcript('checksum', header));

export const chunkKey = (sharedSecret: Uint8Array, header: Header): Uint8Array =>
  derive(sharedSecret, sha256(transcript('key', header)));

function writeHeader(header: Header): Uint8Array {
  const { algorithm, fingerprint, capsule } = header;
  return concatBytes(FIRST_LINE, frame(utf8(algorithm)), fingerprint, frame(capsule), checksum(header));
}

export async function readHeader(reader: PieceReader): Promise<Header> {
  const line = await reader.read(FIRST_LINE.length);
  if (!sameBytes(line, FIRST_LINE.subarray(0, line.length))) {
    const isOurs = new TextDecoder().decode(line).startsWith(ENCRYPTED_FILE_START);
    throw badInput('ciphertext', isOurs ? 'has an unknown version' : 'is not a file that `encrypt` made');
  }
  const fault = 'its header has been altered';
  const header = {
    algorithm: new TextDecoder('utf-8', { ignoreBOM: true }).decode(
      await readFrame(reader, MAX_HEADER_PART, fault),
    ),
    fingerprint: await take(reader, HASH_SIZE),
    capsule: await readFrame(reader, MAX_HEADER_PART, fault),
  };
  if (!sameBytes(await take(reader, HASH_SIZE), checksum(header))) throw damagedFile(fault);
  return header;
}

/** Binds a chunk to its place, and marks the last, which alone is not full. */
function chunkInput(index: number, isLast: boolean): Required<GcmInput> {
  return { iv: concatBytes(uint64(BigInt(index)), uint32(Number(isLast))), additionalData: new Uint8Array() };
}

/** The key must be new: a chunk's nonce is only its place. */
export async function* writeFile(
  header: Header,
  key: Uint8Array,
  reader: PieceReader,
): AsyncGenerator<Uint8Array> {
  const sealer = await importKey(key);
  for (let index = 0, isLast = false; !isLast; index++) {
    const chunk = await reader.read(CHUNK_SIZE);
    isLast = chunk.length < CHUNK_SIZE;
    // Only now, so that a source that cannot be read gives nothing at all.
    if (index === 0) yield writeHeader(header);
    yield frame(await encrypt(sealer, chunkInput(index, isLast), chunk));
  }
}

export async function* openChunks(key: Uint8Array, reader: PieceReader): AsyncGenerator<Uint8Array> {
  const open = await chunkOpener(key, '`ciphertext`');
  for (let index = 0, isLast = false; !isLast; index++) {
    const fault = `its chunk ${index + 1} has been altered`;
    const sealed = await readFrame(reader, CHUNK_SIZE + TAG_SIZE, fault);
    isLast = sealed.length < CHUNK_SIZE + TAG_SIZE;
    const chunk = await open(chunkInput(index, isLast), sealed).catch(() => {
      throw damagedFile(fault);
    });
    if (isLast && (await reader.read(1)).length > 0) throw damagedFile('there are bytes after its end');
    yield chunk;
  }
}
