import { fold } from '@rainforest/protocol/search-words';
import type { BookRecord } from './record.ts';

/** Keeps cursors short. Books that agree this far stay in the order of adding. */
const MAX_KEY = 100;
const CHANGES_BETWEEN_SORTS = 200;
const LAST = '\uffff';

/** Where a book stands in one order. A cursor is the place of a page's last book. */
export interface Place {
  key: string;
  /** Breaks ties. It counts ids as the ledger's log first names them, so every copy of the API agrees. */
  position: number;
}

const ORDERS = {
  NEWEST: { direction: -1, keyOf: ({ addedAt }) => addedAt },
  TITLE: { direction: 1, keyOf: ({ title }) => titleKey(title) },
  AUTHOR: {
    direction: 1,
    keyOf: ({ creators: [first], title }) => `${first ? nameKey(first) : LAST}\n${titleKey(title)}`,
  },
  PUBLISHED: { direction: -1, keyOf: ({ published }) => published ?? '' },
} satisfies Record<string, { direction: number; keyOf: (book: BookRecord) => string }>;

export type Order = keyof typeof ORDERS;

/** Leaves out punctuation, and pads numbers so that volume 2 comes before volume 10. */
function wordsKey(text: string): string {
  return fold(text)
    .replace(/[\s\p{P}]+/gu, ' ')
    .trim()
    .replace(/\d+/g, (digits) => digits.padStart(6, '0'));
}

function titleKey(title: string): string {
  return wordsKey(title.replace(/^\p{P}*(?:the|an?)\s+/iu, ''));
}

/** The surname is the last word, but the first in "Austen, Jane" and in scripts without capitals. */
function nameKey(name: string): string {
  const surname = name.includes(',') ? undefined : name.split(' ').findLast((word) => /\p{LC}/u.test(word));
  return wordsKey(`${surname ?? ''} ${name}`);
}

/** Items in one order. It is sorted only when asked, and then at little cost if little has changed. */
export class Ordering<Item extends { book: BookRecord; position: number; isCurrent: boolean }> {
  private readonly order: Order;
  private sorted: (Place & { item: Item })[] = [];
  private arrivals: Item[];
  /** Since the last whole sort. Each may have left an item behind that is no longer current. */
  private changes = Infinity;

  constructor(order: Order, items: Item[]) {
    this.order = order;
    this.arrivals = items;
  }

  /** Call it whenever an item comes, or stops being current. */
  changed(arrival?: Item): void {
    if (arrival) this.arrivals.push(arrival);
    this.changes++;
  }

  /** The first `count` items past a place that `accepts` lets through. */
  take(
    count: number,
    after: Place | undefined,
    accepts: (position: number) => boolean,
  ): (Place & { item: Item })[] {
    const sorted = this.current();
    const taken = [];
    for (let at = after ? this.indexAfter(after) : 0; at < sorted.length && taken.length < count; at++) {
      const placed = sorted[at];
      if (placed && accepts(placed.position) && placed.item.isCurrent) taken.push(placed);
    }
    return taken;
  }

  private readonly compare = (a: Place, b: Place): number =>
    ORDERS[this.order].direction * (a.key === b.key ? a.position - b.position : a.key < b.key ? -1 : 1);

  private indexAfter(place: Place): number {
    let [low, high] = [0, this.sorted.length];
    while (low < high) {
      const middle = (low + high) >>> 1;
      if (this.compare(this.sorted[middle] as Place, place) > 0) high = middle;
      else low = middle + 1;
    }
    return low;
  }

  private current(): (Place & { item: Item })[] {
    const { keyOf } = ORDERS[this.order];
    const arrived = this.arrivals.map((item) => ({
      key: keyOf(item.book).slice(0, MAX_KEY),
      position: item.position,
      item,
    }));
    this.arrivals = [];
    if (this.changes <= CHANGES_BETWEEN_SORTS) {
      for (const placed of arrived) this.sorted.splice(this.indexAfter(placed), 0, placed);
      return this.sorted;
    }
    this.changes = 0;
    this.sorted = this.sorted.concat(arrived).filter(({ item }) => item.isCurrent);
    return this.sorted.sort(this.compare);
  }
}
