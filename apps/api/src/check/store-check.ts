import { createHash } from 'node:crypto';
import { equals } from '@bufbuild/protobuf';
import { blobsOf } from '@rainforest/catalogue';
import { type Book, BookSchema } from '@rainforest/protocol/messages';
import { decodeArchivedBook, decodeKeyring } from '@rainforest/protocol/stored';
import { ARCHIVED_BOOKS, archivedBookKey, blobKey, KEYRING, lastPartOf, type Store } from '@rainforest/store';
import type { Finding } from './findings.ts';

const REWRITE =
  'Delete archive/progress in the store and restart the library, which writes the archive again.';

/** The archive's records, and a finding for each that cannot be read. */
export async function readArchive(store: Store): Promise<{ books: Book[]; damaged: Finding[] }> {
  const [books, damaged] = [[] as Book[], [] as Finding[]];
  for await (const { key } of store.list(ARCHIVED_BOOKS)) {
    const stored = await store.get(key);
    try {
      if (stored) books.push(decodeArchivedBook(stored.contents));
    } catch (error) {
      damaged.push({
        part: 'archive',
        id: lastPartOf(key),
        message: `${(error as Error).message} ${REWRITE}`,
      });
    }
  }
  return { books, damaged };
}

export async function checkKeyring(store: Store): Promise<Finding[]> {
  try {
    decodeKeyring((await store.get(KEYRING))?.contents ?? new Uint8Array());
    return [];
  } catch (error) {
    return [
      { part: 'archive', message: `${(error as Error).message} Each start of the library writes it again.` },
    ];
  }
}

/** Reads every byte of a book's bodies and cover, and compares its record with the archive's. */
export async function checkBook(store: Store, book: Book): Promise<Finding[]> {
  const findings: Pick<Finding, 'part' | 'message'>[] = [];
  for (const [position, hash] of blobsOf(book).entries()) {
    const fault = await faultOf(store, hash);
    if (fault)
      findings.push({
        part: position < book.files.length ? 'blob' : 'cover',
        message: `${blobKey(hash)} ${fault}.`,
      });
  }
  if (!(await isArchived(store, book))) {
    findings.push({
      part: 'archive',
      message: `${archivedBookKey(book.id)} is missing, or is not the ledger's record. ${REWRITE}`,
    });
  }
  return findings.map((finding) => ({ ...finding, id: book.id, title: book.details?.title }));
}

async function faultOf(store: Store, hash: string): Promise<string | undefined> {
  const bytes = await store.read(blobKey(hash));
  if (!bytes) return 'is missing';
  const digest = createHash('sha256');
  try {
    for await (const chunk of bytes as AsyncIterable<Buffer>) digest.update(chunk);
  } catch (error) {
    return `cannot be read (${(error as Error).message})`;
  }
  return digest.digest('hex') === hash ? undefined : 'has been altered or cut short';
}

async function isArchived(store: Store, book: Book): Promise<boolean> {
  const stored = await store.get(archivedBookKey(book.id));
  try {
    return stored !== undefined && equals(BookSchema, decodeArchivedBook(stored.contents), book);
  } catch {
    return false;
  }
}
