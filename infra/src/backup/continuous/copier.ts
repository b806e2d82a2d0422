// Brings one history up to date with its library.
import { isDeepStrictEqual } from 'node:util';
import { hasCode, RainforestError } from '@rainforest/protocol/errors';
import { requireStoreOf, type Store } from '@rainforest/store';
import type { VerifiedBlock } from '../../blocks/verified.ts';
import { CHECKPOINT_LIST } from '../../checkpoints/list.ts';
import { requireIntact } from '../../intact.ts';
import type { Folder, Programs } from '../../layout.ts';
import { type NetworkFile, requireNetworkFile } from '../../network-file.ts';
import { sha256Hex } from '../../services.ts';
import { whole } from '../archive.ts';
import { requireSettled } from '../backup.ts';
import { heightOf, rangeOf, runName, runsOf, unbroken } from '../block-files.ts';
import { BLOCKS, type Damage, FILES } from '../format.ts';
import { checkKeys, type Files, readFiles, STEWARD_FILES } from '../keys.ts';
import { Draft, isBaseDue } from './draft.ts';
import type { History } from './history.ts';
import { NameKeyCopier } from './name-keys.ts';
import { StoreCopier } from './store-copier.ts';

const THOROUGH_EVERY_MS = 3_600_000;
/** All that a library ever removes: its founding code, and an authority that a step of the migration stops trusting. */
const REMOVABLE = /^setup-code$|^channel\/.+\/cacerts\//;

export interface Library {
  folder: Folder;
  store: Store;
  programs: Programs;
  blocksFrom: (number: number) => AsyncIterable<VerifiedBlock>;
}

export interface Outcome {
  /** The history has all that was confirmed before this time, less the damage. */
  madeAt: string;
  hasWritten: boolean;
  damage: Damage[];
}

export class Copier {
  readonly history: History;
  readonly #library: Library;
  readonly #store: StoreCopier;
  readonly #nameKeys: NameKeyCopier;
  #keys?: Awaited<ReturnType<typeof checkKeys>>;
  #thoroughAt = -Infinity;

  constructor(library: Library, history: History) {
    this.#library = library;
    this.history = history;
    this.#store = new StoreCopier(library.store, history.holdings);
    this.#nameKeys = new NameKeyCopier(library.store, history);
  }

  /** False if the ledger was put back to before the history's last block, and so goes another way. */
  async followsLedger(): Promise<boolean> {
    const last = unbroken(this.#runs()).at(-1);
    if (!last) return true;
    for await (const { hash } of this.#library.blocksFrom(rangeOf(last).to - 1))
      return hash === this.history.holdings.items.get(BLOCKS + last)?.digest;
    return false;
  }

  /** Adds a point if anything has changed, or if `mustWrite`. */
  async catchUp(mustWrite: boolean, signal?: AbortSignal): Promise<Outcome> {
    const { holdings } = this.history;
    const outcome = await this.#copy(new Draft(this.history, !holdings.isWhole, signal), mustWrite);
    // After the point, so that the day's tidying delays no block.
    if (!outcome.hasWritten || !isBaseDue(holdings, new Date())) return outcome;
    return this.#copy(new Draft(this.history, true, signal), true);
  }

  /**
   * The order makes it consistent. A blob that the ledger names was either copied by a pass of the last hour, or is under
   * a day old, and so is not deleted before the pass after the blocks. The checkpoints come before the blocks that they sign.
   */
  async #copy(draft: Draft, mustWrite: boolean): Promise<Outcome> {
    const network = await this.#requireLibrary();
    const last = this.history.holdings.chain.at(-1);
    const startedAt = performance.now();
    const isThorough = draft.isBase || startedAt - this.#thoroughAt > THOROUGH_EVERY_MS;
    const thoroughAt = isThorough ? startedAt : this.#thoroughAt;
    // After a failure, the next attempt looks at everything again.
    this.#thoroughAt = -Infinity;

    const blobsBefore = isThorough ? await this.#store.copyBlobs(draft) : [];
    const damage = await this.#copyFiles(draft, network);
    const madeAt = new Date().toISOString();
    const height = await this.#copyBlocks(draft, damage);
    await this.#nameKeys.follow(draft, height, isThorough);
    const hasListedArchive = await this.#store.copyRecords(draft, isThorough);
    if (height !== last?.height || hasListedArchive || this.#store.hasBlobDamage) {
      const blobs = await this.#store.copyBlobs(draft);
      if (draft.isBase) {
        await draft.pack('records');
        this.#store.dropBlobs(draft, new Set([...blobsBefore, ...blobs]));
      }
    }

    requireSettled(await this.#requireLibrary(), network);
    const moment = { madeAt, height, network: JSON.stringify(network) };
    const hasWritten = mustWrite || draft.isBase || draft.hasNews || moment.network !== last?.network;
    if (hasWritten) await draft.commit(moment);
    this.#thoroughAt = thoroughAt;
    return { madeAt, hasWritten, damage: [...damage, ...this.#store.damage, ...this.#nameKeys.damage] };
  }

  async #requireLibrary(): Promise<NetworkFile> {
    const { folder, store } = this.#library;
    const network = await requireNetworkFile(folder.root);
    requireIntact(folder, network);
    requireSettled(network);
    await requireStoreOf(store, network.libraryId);
    return network;
  }

  /** A key that is damaged or missing now keeps its earlier copy. */
  async #copyFiles(draft: Draft, network: NetworkFile): Promise<Damage[]> {
    const { folder, programs } = this.#library;
    const { items } = draft.holdings;
    let files: Files;
    try {
      if (!this.#keys || !isDeepStrictEqual(await readFiles(folder), this.#keys.files))
        this.#keys = await checkKeys(folder, network, programs);
      files = await readFiles(folder, [CHECKPOINT_LIST, ...STEWARD_FILES], new Map(this.#keys.files));
    } catch (error) {
      if (!draft.holdings.isWhole) throw error;
      return [{ part: 'keys', message: `The keys cannot be read (${(error as Error).message}).` }];
    }
    const { damage } = this.#keys;
    for (const [path, bytes] of files) {
      const [name, digest] = [FILES + path, sha256Hex(bytes)];
      const isCurrent = items.get(name)?.digest === digest && !draft.isLoose(name);
      const isSuspect = items.has(name) && damage.some((found) => path.startsWith(found.path));
      if (!isCurrent && !isSuspect) await draft.add({ ...whole(name, bytes), digest });
    }
    for (const [name] of damage.length === 0 ? draft.holdings.itemsUnder(FILES) : []) {
      const path = name.slice(FILES.length);
      if (REMOVABLE.test(path) && !files.has(path)) draft.gone.add(name);
    }
    return damage;
  }

  /** Returns the height. A base joins the loose runs into one. */
  async #copyBlocks(draft: Draft, damage: Damage[]): Promise<number> {
    const runs = this.#runs();
    const loose = runs.filter((name) => draft.isLoose(BLOCKS + name));
    const from = loose.reduce((first, name) => Math.min(first, rangeOf(name).from), heightOf(runs));
    const copied: string[] = [];
    const copyFrom = async (start: number): Promise<void> => {
      for await (const run of runsOf(this.#library.blocksFrom(start))) {
        await draft.add({ ...whole(BLOCKS + runName(run), run.records), digest: run.lastHash });
        copied.push(runName(run));
      }
    };
    try {
      await copyFrom(from);
    } catch (error) {
      if (!hasCode(error, 'DAMAGED') || loose.length === 0) throw error;
      // The backup has the only good copy of an earlier block.
      damage.push({ part: 'record', message: (error as Error).message });
      await copyFrom(heightOf(runs));
    }
    const height = heightOf([...runs, ...copied]);
    const kept = [...runs.filter((name) => rangeOf(name).from < from), ...copied];
    if (draft.isBase && heightOf(kept) === height)
      for (const name of runs) if (!kept.includes(name)) draft.gone.add(BLOCKS + name);
    if (height === 0) throw new RainforestError('NOT_FOUND', `${this.#library.folder.root} has no ledger.`);
    return height;
  }

  #runs(): string[] {
    return this.history.holdings.itemsUnder(BLOCKS).map(([name]) => name.slice(BLOCKS.length));
  }
}
