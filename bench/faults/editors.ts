// One librarian on two devices, which change different details of one book, and different settings, at the same moment.
import { setTimeout as sleep } from 'node:timers/promises';
import { isDeepStrictEqual } from 'node:util';
import { Library, type Session } from '@rainforest/client';
import { signIn } from '../../e2e/support/sdk.js';
import { whenServed } from './host.ts';
import type { Model } from './model.ts';

const PAUSE_MS = 1000;
/** After a restart, the catalogue's index may be a moment behind the ledger. */
const LOOKS = 20;

export interface Editors {
  /** Where the devices send their edits. */
  lossyUrl: string;
  phrase: string;
  bookId: string;
}

/** Edits until the run is over. Returns how many edits were acknowledged. */
export async function editTogether(
  url: string,
  editors: Editors,
  model: Model,
  over: AbortSignal,
): Promise<number> {
  const { lossyUrl, bookId } = editors;
  const library = new Library(url);
  const device = (): Promise<Session> => whenServed(() => signIn(lossyUrl, editors));
  const [laptop, phone] = [await device(), await device()];
  const read = async (): Promise<unknown[]> => {
    const [book, { library: facts }] = await Promise.all([library.book(bookId), laptop.status()]);
    return [book.title, book.description, facts.name, facts.howToPay];
  };
  let edits = 0;
  do {
    const [title, description, name, howToPay] = [
      `Title ${edits}`,
      `About ${edits}`,
      `Name ${edits}`,
      `Pay ${edits}`,
    ];
    await Promise.all([
      whenServed(() => laptop.books.update(bookId, { title })),
      whenServed(() => phone.books.update(bookId, { description })),
      whenServed(() => laptop.updateSettings({ name })),
      whenServed(() => phone.updateSettings({ howToPay })),
    ]);
    const wanted = [title, description, name, howToPay];
    edits += wanted.length;
    let found: unknown[] = [];
    for (let looks = 0; looks < LOOKS && !isDeepStrictEqual(found, wanted); looks++) {
      if (looks > 0) await sleep(250);
      found = await whenServed(read);
    }
    for (const text of wanted) model.note('lost', Number(!found.includes(text)), `the edit “${text}”`);
    await sleep(PAUSE_MS);
  } while (!over.aborted);
  return edits;
}
