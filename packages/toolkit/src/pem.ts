import { decode } from '@peculiar/utils/pem';
import type { RainforestError } from '@rainforest/protocol/errors';
import { badInput, quoted } from './checks.ts';

export { encode as writePem } from '@peculiar/utils/pem';

export interface PemBlock {
  label: string;
  data: Uint8Array;
}

/** The one block of the first label that the text has. All else in the text is ignored, as RFC 7468 asks. */
export function readPemBlock(field: string, text: unknown, what: string, labels: string[]): PemBlock {
  const refusal = (found = ''): RainforestError => badInput(field, `must be PEM with one ${what}${found}`);
  if (typeof text !== 'string') throw refusal();
  let blocks: PemBlock[];
  try {
    blocks = decode(text);
  } catch {
    throw refusal(', but it is damaged');
  }
  const wanted = labels.find((known) => blocks.some(({ label }) => label === known));
  const [block, another] = blocks.filter(({ label }) => label === wanted);
  if (another) throw refusal(', but it has several');
  if (block) return block;
  if (blocks[0]) throw refusal(`, not ${quoted(blocks[0].label)}`);
  throw refusal(text.includes('-----BEGIN ') ? ', but its END line is missing or damaged' : '');
}

export function readPem(field: string, text: unknown, label: string): Uint8Array {
  return readPemBlock(field, text, `"${label}"`, [label]).data;
}
