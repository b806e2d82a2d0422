// The files and pipes of the verbs that need no library. `-` is standard input or output.
import { isUtf8 } from 'node:buffer';
import { constants, createReadStream } from 'node:fs';
import { type FileHandle, open, rm, stat } from 'node:fs/promises';
import { dirname } from 'node:path';
import { isatty } from 'node:tty';
import { RainforestError } from '@rainforest/protocol/errors';
import { ifMissing } from '@rainforest/protocol/if-missing';
import { CommanderError } from 'commander';

export const PIPE = '-';

/** More than any key, signature, claim, ciphertext, token or statement needs. */
const MAX_FILE_BYTES = 64 * 2 ** 20;

export function wrongCall(message: string): CommanderError {
  return new CommanderError(2, 'rainforest.wrongCall', message);
}

const nameOf = (path: string): string => (path === PIPE ? 'Standard input' : path);

/** The toolkit's refusals begin with an argument's name. This puts its file's name there instead. */
export async function namingFiles<Result>(
  paths: Record<string, string | undefined>,
  work: () => Promise<Result>,
): Promise<Result> {
  try {
    return await work();
  } catch (error) {
    if (!(error instanceof RainforestError)) throw error;
    const message = error.message.replace(/^`(\w+)`/, (argument, name: string) => {
      const path = paths[name];
      return path === undefined ? argument : nameOf(path);
    });
    throw new RainforestError(error.code, message);
  }
}

export function checkOnePipe(...paths: (string | undefined)[]): void {
  if (paths.filter((path) => path === PIPE).length > 1) throw wrongCall('Only one input can be -');
}

/** Opens nothing until the first piece is asked for. */
export async function* readPieces(path: string): AsyncGenerator<Buffer> {
  if (path !== PIPE && (await stat(path)).isDirectory()) {
    throw new RainforestError('BAD_INPUT', `${path} is a folder.`);
  }
  yield* (path === PIPE ? process.stdin : createReadStream(path)) as AsyncIterable<Buffer>;
}

/** `refusal` is what to say if the pieces are too many to hold. */
export async function gather(pieces: AsyncIterable<Uint8Array>, refusal: string): Promise<Buffer> {
  const chunks: Uint8Array[] = [];
  let size = 0;
  for await (const chunk of pieces) {
    size += chunk.length;
    if (size > MAX_FILE_BYTES) throw new RainforestError('TOO_LARGE', refusal);
    chunks.push(chunk);
  }
  return Buffer.concat(chunks);
}

export function readBytes(path: string): Promise<Buffer> {
  return gather(readPieces(path), `${nameOf(path)} has more than 64 MiB.`);
}

/** PowerShell saves text as UTF-16, and Notepad may begin it with a byte order mark. */
function textOf(bytes: Buffer): string {
  return new TextDecoder(bytes[0] === 0xff && bytes[1] === 0xfe ? 'utf-16le' : 'utf-8', {
    fatal: true,
  }).decode(bytes);
}

export async function readText(path: string): Promise<string> {
  const bytes = await readBytes(path);
  try {
    return textOf(bytes);
  } catch {
    throw new RainforestError('BAD_INPUT', `${nameOf(path)} must be text, in UTF-8.`);
  }
}

export async function readJson(path: string): Promise<unknown> {
  return parseJson(path, await readText(path));
}

export function parseJson(path: string, text: string): unknown {
  try {
    return JSON.parse(text);
  } catch (error) {
    // The parser's own message can quote the text, which may be a witness.
    const place = / at position \d+/.exec((error as Error).message)?.[0] ?? '';
    throw new RainforestError('BAD_INPUT', `${nameOf(path)} is not valid JSON${place}.`);
  }
}

export interface Output {
  path: string;
  content: Uint8Array | string;
  /** Only its owner can read the file. */
  isSecret?: boolean;
  /** It must reach a disk, so a pipe or a device will not do. */
  mustLast?: boolean;
}

interface Opened extends Output {
  /** Absent for standard output. */
  handle?: FileHandle;
  isNew?: boolean;
}

async function openOutput(output: Output): Promise<Opened> {
  const { path, isSecret, mustLast } = output;
  if (path === PIPE && !mustLast) return output;
  if (path === PIPE) throw wrongCall('A new key must go to a file, so that it cannot be lost');
  const existing = await stat(path).catch(ifMissing);
  if (!existing) return { ...output, handle: await open(path, 'wx', isSecret ? 0o600 : 0o666), isNew: true };
  if (!mustLast && (existing.isFIFO() || existing.isCharacterDevice())) {
    return { ...output, handle: await open(path, constants.O_WRONLY) };
  }
  throw alreadyExists(path);
}

export function alreadyExists(path: string): RainforestError {
  return new RainforestError(
    'CONFLICT',
    `${path} exists already, and is never replaced. Choose another name.`,
  );
}

export async function syncFolderOf(path: string): Promise<void> {
  const folder = await open(dirname(path));
  await folder.sync().finally(() => folder.close());
}

function checkFitForTerminal({ handle, content }: Opened): void {
  if (typeof content === 'string' || !isatty(handle?.fd ?? process.stdout.fd)) return;
  if (!isUtf8(content) || /[^\P{Cc}\t\n]/u.test(Buffer.from(content).toString().replaceAll('\r\n', '\n'))) {
    throw wrongCall('The result is not text, and would garble the terminal. Use --out, --json or a pipe');
  }
}

async function write({ path, content, handle, isNew }: Opened): Promise<void> {
  if (handle) await handle.writeFile(content);
  else process.stdout.write(content);
  if (!isNew) return;
  await handle?.sync();
  await syncFolderOf(path);
}

/**
 * Replaces no file, since any might be a key. Writes nothing unless every output can be opened. Then each is on
 * disk before the next is begun, and a failure removes only those that are incomplete.
 */
export async function writeOutputs(...outputs: Output[]): Promise<void> {
  if (new Set(outputs.map(({ path }) => path)).size < outputs.length)
    throw wrongCall('Two outputs have one name');
  const opened: Opened[] = [];
  let written = 0;
  try {
    for (const output of outputs) opened.push(await openOutput(output));
    opened.forEach(checkFitForTerminal);
    for (const output of opened) {
      await write(output);
      written++;
    }
  } finally {
    for (const [index, { path, handle, isNew }] of opened.entries()) {
      await handle?.close();
      if (isNew && index >= written) await rm(path);
    }
  }
}
