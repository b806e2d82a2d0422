// A library with a subscriber, and with each book twice: as a librarian adds it, and unencrypted in the same store.
import assert from 'node:assert/strict';
import { createReadStream } from 'node:fs';
import { openFile } from '@rainforest/client/node';
import { type Actor, Uploader } from '@rainforest/client/testing';
import { actorOf, found, join, PRICE } from '../../e2e/support/sdk.js';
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
  const files = [await openFile(await novelPath()), await openFile(await writeAtlas(200))];
  const added = await founder.session.books.add(files);
  // Shelves their keys, so that opening a book takes TDUE, as it does for all but a month's new books.
  await founder.session.rotate({ sameMonth: true });
  const reader = await join(url, { founder, amount: PRICE });
  await reader.session.subscribe();

  const librarian = (await actorOf(url, founder.phrase)) as Omit<Actor, 'journal' | 'store'> as Actor;
  const { headers } = await librarian.pass.refresh();
  async function withPlainCopy(index: number): Promise<StockedBook> {
    const [file, book] = [files[index], added[index]];
    assert.ok(file && book && 'id' in book, JSON.stringify(book));
    const hash = Buffer.from(await new Uploader(librarian).upload(createReadStream(file.name))).toString(
      'hex',
    );
    return { id: book.id, hash, plain: { path: `/blobs/${hash}`, headers, size: file.size } };
  }
  return { reader, novel: await withPlainCopy(0), atlas: await withPlainCopy(1) };
}
