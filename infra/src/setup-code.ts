import { randomInt } from 'node:crypto';
import { rm } from 'node:fs/promises';
import { readIfPresent, writeDurably } from './files.ts';
import type { Layout } from './layout.ts';
import { updateNetworkFile } from './network-file.ts';

const FILE = 'setup-code';
// Without i, l and o, which look like digits. Six groups of four hold 108 bits.
const LETTERS = 'abcdefghjkmnpqrstuvwxyz';

/** The code that founds the library. It stays the same until then, unless its file is removed. */
export async function ensureSetupCode(layout: Layout): Promise<string> {
  const kept = (await readIfPresent(layout.path(FILE)))?.trim();
  if (kept) return kept;
  const group = (): string => Array.from({ length: 4 }, () => LETTERS[randomInt(LETTERS.length)]).join('');
  const code = Array.from({ length: 6 }, group).join('-');
  await writeDurably(layout.path(FILE), code);
  return code;
}

export async function retireSetupCode(layout: Layout): Promise<void> {
  await rm(layout.path(FILE), { force: true });
  await updateNetworkFile(layout.root, (network) => (network.founded = true));
}
