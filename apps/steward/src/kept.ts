import { readFile } from 'node:fs/promises';
import { RainforestError } from '@rainforest/protocol/errors';
import { ifMissing } from '@rainforest/protocol/if-missing';
import writeFileAtomic from 'write-file-atomic';

const FORMAT = 1;

/** A value in a file of the steward's folder. After a crash the file is either as it was or whole. */
export interface Kept<Value> {
  readonly value: Value;
  save(): Promise<void>;
}

/** `fresh` is the value if there is no file. A file that lacks one of its fields is damaged. */
export async function keep<Value extends object>(path: string, fresh: Value): Promise<Kept<Value>> {
  let saved = await readFile(path, 'utf8').catch(ifMissing);
  const value = saved === undefined ? fresh : parse(path, saved, fresh);
  let saving = Promise.resolve();
  async function write(): Promise<void> {
    const text = JSON.stringify({ format: FORMAT, ...value });
    if (text !== saved) await writeFileAtomic(path, text, { mode: 0o600 });
    saved = text;
  }
  return { value, save: () => (saving = saving.then(write, write)) };
}

function parse<Value extends object>(path: string, text: string, fresh: Value): Value {
  let found: { format?: number } = {};
  try {
    found = { ...(JSON.parse(text) as object) };
  } catch {
    // The parser's error could quote a secret.
  }
  if (found.format === FORMAT && Object.keys(fresh).every((name) => name in found)) return found as Value;
  if (Number(found.format) > FORMAT)
    throw new RainforestError('BAD_INPUT', `${path} is from a newer Rainforest. Use that one.`);
  throw new RainforestError('DAMAGED', `${path} is damaged. Move it away, and the steward starts a new one.`);
}
