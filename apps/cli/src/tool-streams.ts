// Results of any size, written as they are made.
import { randomUUID } from 'node:crypto';
import { createWriteStream, rmSync } from 'node:fs';
import { link, lstat, open, rename, rm, stat } from 'node:fs/promises';
import { devNull } from 'node:os';
import { dirname, join } from 'node:path';
import { pipeline } from 'node:stream/promises';
import { isatty } from 'node:tty';
import { ifMissing } from '@rainforest/protocol/if-missing';
import type { Command } from 'commander';
import { report, wantsJson } from './context.ts';
import { base64 } from './output.ts';
import { STOP_SIGNALS } from './serve/stopping.ts';
import { alreadyExists, gather, PIPE, syncFolderOf } from './tool-files.ts';
import { deliver } from './tool-results.ts';

interface StreamedResult {
  /** Its name in a sentence, and in JSON. */
  name: 'ciphertext' | 'message';
  pieces: AsyncIterable<Uint8Array>;
  isSecret?: boolean;
}

async function checkUnused(path: string): Promise<void> {
  if (await lstat(path).catch(ifMissing)) throw alreadyExists(path);
}

/** A link cannot replace a file that has appeared meanwhile. FAT and some shares have no links. */
async function putInPlace(partial: string, path: string): Promise<void> {
  try {
    await link(partial, path);
  } catch {
    await checkUnused(path);
    await rename(partial, path);
  }
}

/** The file appears only when it is whole and on disk. A failure or an interrupt leaves nothing. */
async function saveWhole(path: string, { pieces, isSecret }: StreamedResult): Promise<void> {
  await checkUnused(path);
  // So that a missing folder is reported by its own name.
  await stat(dirname(path));
  const partial = join(dirname(path), `.${randomUUID()}.part`);
  const abandon = (signal: NodeJS.Signals): void => {
    rmSync(partial, { force: true });
    process.kill(process.pid, signal);
  };
  for (const signal of STOP_SIGNALS) process.once(signal, abandon);
  try {
    const file = await open(partial, 'wx', isSecret ? 0o600 : 0o666);
    await pipeline(pieces, file.createWriteStream({ flush: true }));
    await putInPlace(partial, path);
  } finally {
    await rm(partial, { force: true });
    for (const signal of STOP_SIGNALS) process.off(signal, abandon);
  }
  await syncFolderOf(path);
}

/** Sends a result where --out and --json say. JSON and a terminal get it only once it is whole. */
export async function deliverStream(command: Command, result: StreamedResult): Promise<void> {
  const { name, pieces } = result;
  const [{ out }, json] = [command.opts<{ out: string }>(), wantsJson(command)];
  const existing = out === PIPE ? undefined : await stat(out).catch(ifMissing);
  const mayBeTerminal =
    out === PIPE ? isatty(process.stdout.fd) : existing?.isCharacterDevice() && out !== devNull;
  if (mayBeTerminal || (out === PIPE && json)) {
    const content = await gather(pieces, `The ${name} has more than 64 MiB. Name a file for it with --out.`);
    return deliver(command, { what: `the ${name}`, content, body: () => ({ [name]: base64(content) }) });
  }
  if (out === PIPE) return pipeline(pieces, process.stdout, { end: false });
  if (existing?.isFIFO() || out === devNull) await pipeline(pieces, createWriteStream(out));
  else await saveWhole(out, result);
  report(command, { file: out }, [`Saved the ${name} as ${out}.`]);
}
