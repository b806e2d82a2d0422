// Runs in Chromium: the index and the query that a member's device uses, on made-up records.
import { BookIndex, type Change, findBooks, toBook } from '@rainforest/catalogue';
import { signatureTimer } from '../support/unit.ts';

const index = new BookIndex();
let signatures: ReturnType<typeof signatureTimer> | undefined;

export async function sign(count: number): Promise<number> {
  return (await (signatures ??= signatureTimer()))(count);
}

/** In JSON, as the device keeps them. */
export function put(records: string): void {
  for (const record of JSON.parse(records) as Change[]) index.put(record);
}

export function search(words: string): number {
  const start = performance.now();
  const books = findBooks(index, { search: words }).nodes.map(toBook);
  const time = performance.now() - start;
  if (books.length === 0) throw new Error(`Nothing was found for “${words}”.`);
  return time;
}
