/** Keeps the sizes of those that have only just moved in the comparison. */
const LEAST_SILENCE_MS = 100;

/** Something that a caller makes the server hold for as long as she likes. */
export interface Tenant {
  caller: string;
  /** When it last made headway, by `performance.now()`. */
  movedAt: number;
  evict(): void;
}

/**
 * A fixed amount of something that callers share. A newcomer is never turned away, since those who stall could then
 * shut her out. Instead, whoever has been silent for longest, weighed by all that her address holds, must leave.
 */
export class Room {
  readonly #capacity: number;
  readonly #sizes = new Map<Tenant, number>();
  #taken = 0;

  constructor(capacity: number) {
    this.#capacity = capacity;
  }

  /** Admits a tenant, or changes its size. */
  hold(tenant: Tenant, size: number): void {
    this.#taken += size - (this.#sizes.get(tenant) ?? 0);
    this.#sizes.set(tenant, size);
    while (this.#taken > this.#capacity) {
      const worst = this.#worst();
      this.release(worst);
      worst.evict();
    }
  }

  release(tenant: Tenant): void {
    this.#taken -= this.#sizes.get(tenant) ?? 0;
    this.#sizes.delete(tenant);
  }

  #worst(): Tenant {
    const shares = new Map<string, number>();
    for (const [{ caller }, size] of this.#sizes) shares.set(caller, (shares.get(caller) ?? 0) + size);
    const now = performance.now();
    const blame = ({ caller, movedAt }: Tenant): number =>
      (shares.get(caller) ?? 0) * (now - movedAt + LEAST_SILENCE_MS);
    return [...this.#sizes.keys()].reduce((worst, tenant) => (blame(tenant) > blame(worst) ? tenant : worst));
  }
}
