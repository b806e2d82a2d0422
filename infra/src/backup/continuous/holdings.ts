// What a history holds. The server may be unable to open its own backup, so it keeps this account in the data folder.
import { readdir, readFile, rm } from 'node:fs/promises';
import { join } from 'node:path';
import { z } from 'zod';
import { writeDurably } from '../../files.ts';
import { parseRecord } from '../../versioned.ts';
import { HISTORY_FORMAT, isFile, type NamedPoint, Point } from './format.ts';

/** A base is made at the first change of each day, so these are days on which the library was used. */
const KEPT_BASES = 30;
/** The latest bases keep the points that follow them too. */
const DETAILED_BASES = 3;

const Held = z.object({
  size: z.int(),
  /** The SHA-256 of a record or a key, or the hash of a run's last block. */
  digest: z.string().optional(),
  /** A record's size and time in the store. */
  stamp: z.string().optional(),
  /** The keys of the blobs that a record names. */
  blobs: z.array(z.string()).optional(),
});
export type Held = z.infer<typeof Held>;

const Written = z.object({
  format: z.literal(HISTORY_FORMAT),
  sha256: z.string(),
  items: z.record(z.string(), Held),
  point: Point.optional(),
});
export type Written = z.infer<typeof Written>;

export class Holdings {
  readonly files = new Map<string, Written>();
  /** The entries that the next point will have, each with the file of its latest copy. */
  readonly items = new Map<string, Held & { file: string }>();
  /** The last base, and the points after it. */
  chain: NamedPoint[] = [];
  readonly #folder: string;

  private constructor(folder: string) {
    this.#folder = folder;
  }

  /** A file whose account cannot be read is as good as lost, and what it held is copied again. */
  static async load(folder: string): Promise<Holdings> {
    const holdings = new Holdings(folder);
    for (const name of (await readdir(folder)).filter(isFile).sort()) {
      const written = parseRecord(Written, await readFile(join(folder, name), 'utf8'));
      if (written) holdings.files.set(name, written);
      else await rm(join(folder, name));
    }
    holdings.#replay();
    return holdings;
  }

  async add(name: string, written: Written): Promise<void> {
    await writeDurably(join(this.#folder, name), JSON.stringify(written));
    this.files.set(name, written);
    this.#apply(name, written);
  }

  async forget(names: string[]): Promise<void> {
    for (const name of names) {
      await rm(join(this.#folder, name), { force: true });
      this.files.delete(name);
    }
    if (names.length > 0) this.#replay();
  }

  get points(): NamedPoint[] {
    return [...this.files].flatMap(([name, { point }]) => (point ? [{ ...point, name }] : []));
  }

  /** Whether the last point can be restored. */
  get isWhole(): boolean {
    return (
      this.chain.length > 0 &&
      this.chain.every(
        ({ parent, files }, index) =>
          parent === this.chain[index - 1]?.name && files.every((name) => this.files.has(name)),
      )
    );
  }

  filesAfter(name = ''): string[] {
    return [...this.files.keys()].filter((other) => other > name);
  }

  itemsUnder(prefix: string): [string, Held & { file: string }][] {
    return [...this.items].filter(([name]) => name.startsWith(prefix));
  }

  /** It counts and never looks at a date, so no clock can make it give up the newest. */
  neededFiles(): Set<string> {
    const needed = new Set<string>();
    let bases = 0;
    for (const { name, parent, files } of this.points.reverse()) {
      if (bases < (parent ? DETAILED_BASES : KEPT_BASES))
        for (const file of [name, parent ?? name, ...files]) needed.add(file);
      if (!parent) bases++;
    }
    return needed;
  }

  #replay(): void {
    const base = this.points.findLast(({ parent }) => !parent);
    const ofBase = new Set(base?.files);
    this.items.clear();
    this.chain = [];
    for (const [name, written] of this.files)
      if (name >= (base?.name ?? '') || ofBase.has(name)) this.#apply(name, written);
  }

  #apply(file: string, { items, point }: Written): void {
    for (const [name, held] of Object.entries(items)) this.items.set(name, { ...held, file });
    if (!point) return;
    for (const name of point.gone) this.items.delete(name);
    if (!point.parent) this.chain = [];
    this.chain.push({ ...point, name: file });
  }
}
