import { mkdir, open, readFile, rename, writeFile } from 'node:fs/promises';
import { dirname } from 'node:path';
import { ifMissing } from '@rainforest/protocol/if-missing';

/** What a file or folder is called until it is whole. */
export const UNFINISHED = '.unfinished';

export async function makePrivateFolder(path: string): Promise<void> {
  await mkdir(path, { recursive: true, mode: 0o700 });
}

/** For what every start writes again. JSON is also YAML, which Fabric reads. */
export function writeConfig(path: string, value: unknown): Promise<void> {
  return writeConfigText(path, JSON.stringify(value, null, 2));
}

/** Whoever reads the file meanwhile sees the old text or the new. */
export async function writeConfigText(path: string, text: string): Promise<void> {
  await makePrivateFolder(dirname(path));
  await writeFile(path + UNFINISHED, text, { mode: 0o600 });
  await rename(path + UNFINISHED, path);
}

/** After a crash or a power cut the file is either as it was or whole. */
export async function writeDurably(path: string, contents: string | Uint8Array): Promise<void> {
  await writeFile(path + UNFINISHED, contents, { mode: 0o600, flush: true });
  await finish(path);
}

/** Gives an unfinished file or folder its real name. */
export async function finish(path: string): Promise<void> {
  await rename(path + UNFINISHED, path);
  await flush(dirname(path));
}

export async function flush(path: string): Promise<void> {
  const file = await open(path, 'r');
  await file.sync().finally(() => file.close());
}

export function readIfPresent(path: string): Promise<string | undefined> {
  return readFile(path, 'utf8').catch(ifMissing);
}
