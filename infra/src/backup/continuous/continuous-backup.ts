// One attempt after another at the backup that `serve --backup-to` keeps, and what each says of itself.
import { hasCode, RainforestError } from '@rainforest/protocol/errors';
import { type BackupTrouble, LAST_BACKUP, requireStoreOf, writeBackupState } from '@rainforest/store';
import { type NetworkFile, ownName } from '../../network-file.ts';
import type { Protection } from '../encryption.ts';
import { Copier, type Library, type Outcome } from './copier.ts';
import { Target } from './target.ts';

/** How often an idle library says that its backup is current, and reads one of its files back. */
const ROUTINE_MS = 60_000;
/** The most of the time that reading back may take. */
const SCRUB_SHARE = 0.01;
const NO_ROOM = ['ENOSPC', 'EDQUOT', 'EFBIG'];

export interface ContinuousOptions extends Library {
  network: NetworkFile;
  target: string;
  protection: Protection;
  report: (event: string) => void;
}

export class ContinuousBackup {
  readonly #options: ContinuousOptions;
  readonly #target: Target;
  #copier?: Copier;
  /** The library's histories at the last point. */
  #neighbours?: string;
  #said?: string;
  #publishedAt = -Infinity;
  #nextScrubAt = 0;

  constructor(options: ContinuousOptions) {
    this.#options = options;
    this.#target = new Target(options.target, options.folder, options.network.libraryId, options.protection);
  }

  /** Never fails. It reports each change of fortune once, and leaves its state in the store for the API. */
  async attempt(signal?: AbortSignal): Promise<BackupTrouble | null> {
    let outcome: Outcome | undefined, trouble: BackupTrouble | null, event: string;
    try {
      outcome = await this.#catchUp(signal);
      const [first, ...others] = outcome.damage;
      trouble = first ? 'DAMAGED' : null;
      event = first
        ? `The backup goes on, but has met damage. ${first.message}${others.length > 0 ? ` There are ${others.length} more faults.` : ''} Run \`rainforest check\``
        : `The backup in ${this.#copier?.history.path} is up to date, and follows each change`;
    } catch (error) {
      if (signal?.aborted) return 'BEHIND';
      trouble = troubleOf(error);
      const cause = trouble === 'FULL' ? 'The disk is full.' : (error as Error).message.replace(/\.?$/, '.');
      event = `The backup to ${this.#target.path} is failing. ${cause} It goes on once that is mended`;
    }
    const isNews = event !== this.#said;
    if (isNews || outcome?.hasWritten || performance.now() - this.#publishedAt > ROUTINE_MS) {
      // A state that is not renewed goes stale, which the API reports too.
      await this.#publish(trouble, outcome).catch(() => undefined);
    }
    if (isNews) this.#options.report(event);
    this.#said = event;
    return trouble;
  }

  async #catchUp(signal?: AbortSignal): Promise<Outcome> {
    const { report } = this.#options;
    const lost = await this.#copier?.history.survey();
    if (!lost) this.#copier = undefined;
    const copier = (this.#copier ??= await this.#open());
    const { history } = copier;
    if (lost && lost.length > 0)
      report(
        `The backup in ${history.path} has lost ${lost.length} of its files. Copying their contents again`,
      );

    // A point after another history began tells `restore` that the two ran side by side.
    const neighbours = JSON.stringify(await this.#target.histories());
    const outcome = await copier.catchUp(neighbours !== this.#neighbours, signal);
    this.#neighbours = neighbours;

    const now = performance.now();
    if (now >= this.#nextScrubAt) {
      const rotten = await history.scrub(signal);
      this.#nextScrubAt = now + Math.max(ROUTINE_MS, (performance.now() - now) / SCRUB_SHARE);
      if (rotten) report(`${history.path}/${rotten} is damaged. Copying its contents again`);
    }
    return outcome;
  }

  async #open(): Promise<Copier> {
    const { store, network, report } = this.#options;
    await requireStoreOf(store, network.libraryId);
    const history = await this.#target.open();
    if (!(await history.survey())) throw new RainforestError('NOT_FOUND', `${history.path} has gone.`);
    const copier = new Copier(this.#options, history);
    if (!(await copier.followsLedger())) {
      await this.#target.abandon(history);
      return this.#open();
    }
    if (history.holdings.files.size === 0) {
      const others = (await this.#target.histories()).length > 1;
      report(`Beginning a backup in ${history.path}${others ? '. The earlier ones beside it stay' : ''}`);
    }
    if (!history.holdings.isWhole) await this.#publish('BEHIND');
    this.#neighbours = undefined;
    return copier;
  }

  async #publish(trouble: BackupTrouble | null, outcome?: Outcome): Promise<void> {
    const { store, network } = this.#options;
    // A write would make a store that has gone again.
    await requireStoreOf(store, network.libraryId);
    if (outcome) await store.put(LAST_BACKUP, [Buffer.from(outcome.madeAt)]);
    await writeBackupState(store, ownName(network), trouble);
    this.#publishedAt = performance.now();
  }
}

function troubleOf(error: unknown): BackupTrouble {
  if (NO_ROOM.includes((error as NodeJS.ErrnoException).code ?? '')) return 'FULL';
  return hasCode(error, 'DAMAGED') ? 'DAMAGED' : hasCode(error, 'CONFLICT') ? 'BEHIND' : 'UNREACHABLE';
}
