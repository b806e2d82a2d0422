// How KOReader names a document and sends a password. MD5 is its choice, and protects nothing here.
import { createHash } from 'node:crypto';
import type { ByteSource } from '@rainforest/client';

const SAMPLE_BYTES = 1024;
const SAMPLE_OFFSETS = [0, ...Array.from({ length: 11 }, (_, step) => SAMPLE_BYTES * 4 ** step)];

export const md5 = (text: string): string => createHash('md5').update(text).digest('hex');

export async function partialMd5(file: ByteSource): Promise<string> {
  const hash = createHash('md5');
  for (const offset of SAMPLE_OFFSETS.filter((each) => each < file.size))
    hash.update(await file.read(offset, Math.min(SAMPLE_BYTES, file.size - offset)));
  return hash.digest('hex');
}
