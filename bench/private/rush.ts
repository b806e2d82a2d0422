// Many readers who each open a book at the same moment, through the SDK.
import assert from 'node:assert/strict';
import { emptyProfile, join, PRICE } from '../../e2e/support/sdk.js';
import { memoryStore } from '../../packages/client/test/support/memory-store.js';
import type { Subscriber } from '../reading/stock.ts';
import { type Figure, largest, median, timeOf } from '../support/figures.ts';

const READERS = 30;

export async function measureRush(url: string, founder: Subscriber, ids: string[]): Promise<Figure[]> {
  const first = memoryStore();
  const { session } = await join(url, { founder, amount: PRICE, store: first });
  await session.subscribe();
  await session.catalogue.refresh();

  // The server sees no account in a fetch, so copies of one device stand for many readers.
  const readers = [];
  for (const id of Array.from(
    { length: READERS },
    (_, at) => ids[Math.floor((at * ids.length) / READERS)] ?? '',
  )) {
    const store = memoryStore();
    for (const [name, value] of first.entries) store.entries.set(name, value);
    const device = await emptyProfile(url, store).resume(session.exportSecret());
    await device.prepareReading();
    readers.push({ device, book: await device.catalogue.book(id) });
  }
  console.error(`${READERS} readers open books at once`);
  const waits = await Promise.all(
    readers.map(({ device, book }) =>
      timeOf(async () => {
        const opened = await device.openBook(book.id);
        assert.deepEqual([opened.size, String.fromCharCode(...(await opened.read(0, 2)))], [book.size, 'PK']);
      }),
    ),
  );
  for (const device of [session, ...readers.map(({ device }) => device)]) await device.catalogue.close();
  return [
    median('rushMs', `the wait of one of ${READERS} readers who open books at once`, waits),
    largest('rushSlowestMs', 'the wait of the last of them', waits),
  ];
}
