// A library with a subscriber, and with each book twice: as a librarian adds it, and unencrypted in the same store.
import assert from 'node:assert/strict';
import { createReadStream } from 'node:fs';
import type { BookFile } from '@rainforest/client';
import { openFile } from '@rainforest/client/node';
import { type Actor, Uploader } from '@rainforest/client/testing';
import { makeJpeg } from '@rainforest/ebook/testing';
import { actorOf, found, join, PRICE } from '../../e2e/support/sdk.js';
import { bookNumbered } from '../scale/books.ts';
import type { RunningLibrary } from '../support/library.ts';
import { novelPath, writeAtlas } from './books.ts';

export type Subscriber = Awaited<ReturnType<typeof join>>;

export interface StockedBook {
  id: string;
  /** Of the file, which is also the name of its unencrypted blob. */
  hash: string;
  /** The same route serves both copies, under the same ticket. */
  plain: { path: string; headers: Record<string, string>; size: number };
}

export async function stock({
  url,
  setupCode,
}: RunningLibrary): Promise<{ reader: Subscriber; novel: StockedBook; atlas: StockedBook }> {
  const founder = await found(url, setupCode);
  const [novel, atlas] = [await openFile(await novelPath()), await openFile(await writeAtlas(200))];
  // The page would ask before it fetched a book that has no other to hide among.
  await founder.session.books.add([bookNumbered(0, { size: novel.size, cover: makeJpeg(0) })]);
  const [first, second] = await stockWith(url, founder, [novel, atlas]);
  assert.ok(first && second);
  const reader = await join(url, { founder, amount: PRICE });
  await reader.session.subscribe();
  return { reader, novel: first, atlas: second };
}

/** Each file is named by its path. */
export async function stockWith(url: string, founder: Subscriber, files: BookFile[]): Promise<StockedBook[]> {
  const added = await founder.session.books.add(files);
  // Shelves their keys, so that opening a book takes TDUE, as it does for all but a month's new books.
  await founder.session.rotate({ sameMonth: true });
  const librarian = (await actorOf(url, founder.phrase)) as Omit<
    Actor,
    'journal' | 'store' | 'catalogue'
  > as Actor;
  const { headers } = await librarian.pass.refresh();
  const stocked = [];
  for (const [index, file] of files.entries()) {
    const book = added[index];
    assert.ok(book && 'id' in book, JSON.stringify(book));
    const hash = Buffer.from(await new Uploader(librarian).upload(createReadStream(file.name))).toString(
      'hex',
    );
    stocked.push({ id: book.id, hash, plain: { path: `/blobs/${hash}`, headers, size: file.size } });
  }
  return stocked;
}
