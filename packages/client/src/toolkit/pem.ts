import { decode } from '@peculiar/utils/pem';
import type { RainforestError } from '../errors.ts';
import { badInput, quoted } from './checks.ts';

export { encode as writePem } from '@peculiar/utils/pem';

/** Text around the block is ignored, as RFC 7468 asks. */
export function readPem(field: string, text: unknown, label: string): Uint8Array {
  const refusal = (found = ''): RainforestError => badInput(field, `must be PEM with one "${label}"${found}`);
  if (typeof text !== 'string') throw refusal();
  let blocks;
  try {
    blocks = decode(text);
  } catch {
    throw refusal(', but it is damaged');
  }
  const [block, another] = blocks.filter((candidate) => candidate.label === label);
  if (another) throw refusal(', but it has several');
  if (!block) throw refusal(blocks[0] && `, not ${quoted(blocks[0].label)}`);
  return block.data;
}
