// Every file of a backup is an encrypted tar archive.
import { createHash } from 'node:crypto';
import { createWriteStream } from 'node:fs';
import { rm } from 'node:fs/promises';
import { pipeline } from 'node:stream/promises';
import { extract, pack, type Pack } from 'tar-stream';
import { finish, flush, UNFINISHED } from '../files.ts';
import { damaged, encrypt, type Pieces, type Protection } from './encryption.ts';

export interface Item {
  name: string;
  size: number;
  contents: AsyncIterable<Buffer> | Buffer[];
}

type Items = AsyncIterable<Item> | Iterable<Item>;

export const whole = (name: string, contents: Buffer): Item => ({
  name,
  size: contents.length,
  contents: [contents],
});

/** `path` comes to be, or is replaced, only by a whole archive. Returns its SHA-256. */
export async function writeArchive(
  path: string,
  items: Items,
  protection: Protection,
  signal?: AbortSignal,
): Promise<string> {
  const [archive, digest] = [pack(), createHash('sha256')];
  const encrypted = await encrypt(archive as AsyncIterable<Buffer>, protection);
  async function* hashed(): Pieces {
    for await (const piece of encrypted) {
      digest.update(piece);
      yield piece;
    }
  }
  const work = [
    pipeline(hashed, createWriteStream(path + UNFINISHED, { mode: 0o600 }), { signal }),
    fill(archive, items),
  ];
  try {
    await Promise.all(work);
    await flush(path + UNFINISHED);
    await finish(path);
    return digest.digest('hex');
  } finally {
    archive.destroy();
    await Promise.allSettled(work);
    await rm(path + UNFINISHED, { force: true });
  }
}

async function fill(archive: Pack, items: Items): Promise<void> {
  for await (const { name, size, contents } of items)
    await pipeline(contents, archive.entry({ name, size, mode: 0o600 }));
  archive.finalize();
}

/** What is left unread of an item is passed over. */
export async function* readArchive(file: string, plain: Pieces): AsyncGenerator<Item, void> {
  const archive = extract();
  // A failure also reaches whoever is reading an entry.
  const read = pipeline(plain, archive).then(
    () => true,
    () => false,
  );
  try {
    for await (const entry of archive) {
      const { name, type, size } = entry.header;
      if (type !== 'file') throw damaged(file);
      yield { name, size, contents: exactly(size, entry as AsyncIterable<Buffer>, file) };
      entry.resume();
    }
  } catch {
    throw damaged(file);
  }
  if (!(await read)) throw damaged(file);
}

async function* exactly(size: number, chunks: AsyncIterable<Buffer>, file: string): AsyncGenerator<Buffer> {
  let received = 0;
  try {
    for await (const chunk of chunks) {
      received += chunk.length;
      yield chunk;
    }
  } catch {
    throw damaged(file);
  }
  if (received !== size) throw damaged(file);
}

export async function bytesOf({ contents }: Pick<Item, 'contents'>): Promise<Buffer> {
  const chunks = [];
  for await (const chunk of contents) chunks.push(chunk);
  return Buffer.concat(chunks);
}

/** Empty unless the next item has that name. */
export async function nextText(items: AsyncGenerator<Item, void>, name: string): Promise<string> {
  const { value } = await items.next();
  return value?.name === name && value.size <= 64 * 2 ** 20 ? (await bytesOf(value)).toString() : '';
}
