// A point in the making: what has been read for it, and which files that goes into.
import { BLOBS } from '@rainforest/store';
import { BLOCKS, STORE } from '../format.ts';
import { isPoint, type Point } from './format.ts';
import type { HeldItem, History } from './history.ts';
import type { Holdings } from './holdings.ts';

const PACK_BYTES = 16 * 2 ** 20;
const SMALL_PACK_BYTES = 256 * 2 ** 10;
const DAY_MS = 24 * 3_600_000;
/** More than a day's, in case the clock stands still. */
const LONGEST_CHAIN = 10_000;

/** They last for different times, so no pack mixes them. */
type Kind = 'blobs' | 'blocks' | 'records';

const kindOf = (name: string): Kind =>
  name.startsWith(STORE + BLOBS) ? 'blobs' : name.startsWith(BLOCKS) ? 'blocks' : 'records';

export function isBaseDue(holdings: Holdings, now: Date): boolean {
  const { chain } = holdings;
  const age = Math.abs(now.getTime() - Date.parse(chain[0]?.madeAt ?? ''));
  return !holdings.isWhole || age >= DAY_MS || chain.length >= LONGEST_CHAIN;
}

export class Draft {
  readonly isBase: boolean;
  readonly holdings: Holdings;
  readonly signal?: AbortSignal;
  /** The entries that the point drops. */
  readonly gone = new Set<string>();
  readonly #history: History;
  readonly #waiting: Record<Kind, HeldItem[]> = { blobs: [], blocks: [], records: [] };
  readonly #bytes: Record<Kind, number> = { blobs: 0, blocks: 0, records: 0 };
  readonly #looseFiles: Set<string>;

  constructor(history: History, isBase: boolean, signal?: AbortSignal) {
    this.#history = history;
    this.signal = signal;
    this.holdings = history.holdings;
    this.isBase = isBase;
    this.#looseFiles = isBase ? looseFiles(history.holdings) : new Set();
  }

  /** Whether to copy it again although it has not changed, so that the file that has it can go in time. */
  isLoose(name: string): boolean {
    return this.#looseFiles.has(this.holdings.items.get(name)?.file ?? '');
  }

  get hasNews(): boolean {
    const packs = this.holdings.filesAfter(this.holdings.chain.at(-1)?.name);
    return packs.length + this.gone.size + Object.values(this.#waiting).flat().length > 0;
  }

  async add(item: HeldItem): Promise<void> {
    this.signal?.throwIfAborted();
    const kind = kindOf(item.name);
    this.gone.delete(item.name);
    this.#waiting[kind].push(item);
    this.#bytes[kind] += item.size;
    if (this.#bytes[kind] >= PACK_BYTES) await this.pack(kind);
  }

  async pack(kind: Kind): Promise<void> {
    const items = this.#waiting[kind].splice(0);
    this.#bytes[kind] = 0;
    if (items.length > 0) await this.#history.write(items, { signal: this.signal });
  }

  async commit(moment: Pick<Point, 'madeAt' | 'height' | 'network'>): Promise<void> {
    for (const kind of this.isBase ? (['blobs', 'blocks', 'records'] as const) : (['blobs'] as const))
      await this.pack(kind);
    const parent = this.holdings.chain.at(-1)?.name;
    const links = this.isBase
      ? this.#linksOfBase()
      : { parent, files: this.holdings.filesAfter(parent), gone: [...this.gone] };
    const { blocks, records } = this.#waiting;
    const point = { ...moment, ...links, beganAt: this.#history.claim.beganAt };
    await this.#history.write([...blocks, ...records], { point, signal: this.signal });
    if (this.isBase) await this.#history.prune();
  }

  #linksOfBase(): Pick<Point, 'files' | 'gone'> {
    const { items, files } = this.holdings;
    const isKept = (name: string): boolean => items.has(name) && !this.gone.has(name);
    const needed = new Set([...items].flatMap(([name, { file }]) => (isKept(name) ? [file] : [])));
    const within = [...needed].flatMap((file) => Object.keys(files.get(file)?.items ?? {}));
    const gone = new Set([...this.gone, ...within.filter((name) => !isKept(name))]);
    return { files: [...needed].sort(), gone: [...gone] };
  }
}

/** The points, and the packs that are small or mostly out of date. A blob is never copied twice. */
function looseFiles({ items, files }: Holdings): Set<string> {
  const current = new Map<string, number>();
  for (const [name, { file, size }] of items)
    if (kindOf(name) !== 'blobs') current.set(file, (current.get(file) ?? 0) + size);
  const isLoose = ([file, bytes]: [string, number]): boolean => {
    const all = Object.values(files.get(file)?.items ?? {}).reduce((sum, { size }) => sum + size, 0);
    return isPoint(file) || bytes < Math.max(SMALL_PACK_BYTES, all / 2);
  };
  return new Set([...current].filter(isLoose).map(([file]) => file));
}
