/** Keeps cursors short. Items that agree this far stay in the order of adding. */
const MAX_KEY = 100;
const CHANGES_BETWEEN_SORTS = 200;

/** Where an item stands in one order. A cursor is the place of a page's last item. */
export interface Place {
  key: string;
  /** Breaks ties. For books it counts ids as the ledger's log first names them, so every copy of the API agrees. */
  position: number;
}

/** Items in one order. It is sorted only when asked, and then at little cost if little has changed. */
export class Ordering<Item extends { position: number; isCurrent: boolean }> {
  private readonly keyOf: (item: Item) => string;
  private readonly direction: number;
  private sorted: (Place & { item: Item })[] = [];
  private arrivals: Item[];
  /** Since the last whole sort. Each may have left an item behind that is no longer current. */
  private changes = Infinity;

  constructor(items: Item[], keyOf: (item: Item) => string, direction = 1) {
    this.keyOf = keyOf;
    this.direction = direction;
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
    this.direction * (a.key === b.key ? a.position - b.position : a.key < b.key ? -1 : 1);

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
    const arrived = this.arrivals.map((item) => ({
      key: this.keyOf(item).slice(0, MAX_KEY),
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
