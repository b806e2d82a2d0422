import { RainforestError } from '@rainforest/protocol/errors';

/** Newest first. */
export interface Page<Item> {
  items: Item[];
  /** Pass it as `after` for the next page; null on the last. */
  next: string | null;
}

export interface PageQuery {
  /** The last page's `next`. */
  after?: string | null;
}

export function cursorOf({ after }: PageQuery): number {
  if (after && !/^\d{1,9}$/.test(after)) {
    throw new RainforestError('BAD_INPUT', '`after` must be the `next` of an earlier page.');
  }
  return Number(after ?? 0);
}

export function nextOf(cursor: number): string | null {
  return cursor ? String(cursor) : null;
}

export async function* everyItem<Item>(
  read: (query: PageQuery) => Promise<Page<Item>>,
): AsyncGenerator<Item> {
  let after: string | null = null;
  do {
    const page: Page<Item> = await read({ after });
    yield* page.items;
    after = page.next;
  } while (after);
}

export async function allItems<Item>(read: (query: PageQuery) => Promise<Page<Item>>): Promise<Item[]> {
  const items: Item[] = [];
  for await (const item of everyItem(read)) items.push(item);
  return items;
}
