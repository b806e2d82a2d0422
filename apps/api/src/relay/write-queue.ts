import { setTimeout as sleep } from 'node:timers/promises';
import type { BatchResult, Run } from '@rainforest/protocol/enclave-messages';
import { RainforestError } from '@rainforest/protocol/errors';
import { Commits } from './commits.ts';
import type { EnclaveCalls } from './enclave-calls.ts';
import { failureOf, isConflict, isExpired, isFinal, unavailable } from './failures.ts';
import { follow, type Job } from './job.ts';
import type { NameKeys } from './name-keys.ts';

const BATCH_LIMIT = { count: 50, bytes: 6 * 2 ** 20 };
const QUEUE_LIMIT = { count: 1000, bytes: 64 * 2 ** 20 };
/** A batch costs as much as several requests, so only this many are worth one beside those under way. */
const CROWD = 12;
const LONGEST_PAUSE_MS = 1000;
/** For how long after a failure batches go one at a time, and presume nothing. */
const WARY_MS = 2000;

/** Makes batches of whatever is waiting. The enclave runs one at a time, while earlier ones commit. */
export class WriteQueue {
  readonly #enclave: EnclaveCalls;
  readonly #commits: Commits;
  readonly #nameKeys: NameKeys;
  readonly #patienceMs: number;
  readonly #jobs = new Set<Job>();
  readonly #underWay = new Set<Job[]>();
  #bytes = 0;
  #tick: Promise<unknown> | undefined;
  #invoking = false;
  #failures = 0;
  #waryUntil = 0;

  constructor(enclave: EnclaveCalls, nameKeys: NameKeys, patienceMs: number) {
    this.#nameKeys = nameKeys;
    this.#enclave = enclave;
    this.#commits = new Commits(enclave, () => {
      this.#advance();
    });
    this.#patienceMs = patienceMs;
  }

  async write(sealed: Uint8Array): Promise<Uint8Array> {
    if (this.#jobs.size >= QUEUE_LIMIT.count || this.#bytes + sealed.length > QUEUE_LIMIT.bytes) {
      throw new RainforestError(
        'RATE_LIMITED',
        'The library has too many changes waiting. Try again shortly.',
      );
    }
    return this.#add(sealed);
  }

  /** Callers share a waiting tick, so it needs no room in the queue. */
  async tick(): Promise<void> {
    await (this.#tick ??= this.#add(undefined).finally(() => (this.#tick = undefined)));
  }

  /** Commits a tick only if the ledger's clock is ahead of the enclave's host. It goes alone, or it could not go back. */
  async mendClock(): Promise<void> {
    const { time } = await this.#enclave.invoke([]);
    const tick = await this.#enclave.invoke([], { tick: true });
    if (tick.time < time) await this.#commits.submit(tick);
  }

  #add(sealed: Uint8Array | undefined): Promise<Uint8Array> {
    return new Promise((resolve, reject) => {
      const size = sealed?.length ?? 0;
      const leave = (): void => {
        if (this.#jobs.delete(job)) this.#bytes -= size;
      };
      const job: Job = {
        sealed,
        runs: [],
        resolve(reply) {
          leave();
          resolve(reply);
        },
        reject(error) {
          leave();
          reject(error);
        },
      };
      this.#jobs.add(job);
      this.#bytes += size;
      this.#advance();
    });
  }

  get #isWary(): boolean {
    return performance.now() < this.#waryUntil;
  }

  #advance(): void {
    if (this.#invoking) return;
    const isIdle = this.#underWay.size === 0;
    if (!isIdle && (this.#isWary || !this.#commits.hasRoom)) return;
    const batch = this.#nextBatch();
    // Even batches keep every stage busy. A small one between large ones would take a turn of its own.
    const least = Math.max(CROWD, ...[...this.#underWay].map(({ length }) => length));
    const mayOverlap = batch.length >= least && !batch.some((job) => job.deferred);
    if (isIdle ? batch.length > 0 : mayOverlap) void this.#carry(batch);
  }

  #nextBatch(): Job[] {
    const batch: Job[] = [];
    let bytes = 0;
    for (const job of this.#jobs) {
      if (job.taken) continue;
      bytes += job.sealed?.length ?? 0;
      if (batch.length === BATCH_LIMIT.count || (batch.length > 0 && bytes > BATCH_LIMIT.bytes)) break;
      batch.push(job);
    }
    return batch;
  }

  async #carry(batch: Job[]): Promise<void> {
    this.#underWay.add(batch);
    for (const job of batch) job.taken = true;
    try {
      await this.#attempt(batch);
      this.#failures = 0;
    } catch (error) {
      this.#waryUntil = performance.now() + WARY_MS;
      this.#noteFailure(batch, error);
      if (isExpired(error)) await this.mendClock().catch(() => undefined);
      // The jitter parts relays that keep colliding.
      await sleep(Math.random() * Math.min(10 * 2 ** this.#failures++, LONGEST_PAUSE_MS));
    }
    for (const job of batch) job.taken = false;
    this.#underWay.delete(batch);
    this.#advance();
  }

  async #attempt(batch: Job[]): Promise<void> {
    const tick = batch.find((job) => !job.sealed);
    const requests = batch.flatMap((job) => job.sealed ?? []);
    const presumeNew = !this.#isWary && batch.every(({ runs }) => runs.length === 0);
    const options = { tick: tick !== undefined, presumeNew, pending: this.#commits.pending() };
    let result: BatchResult;
    this.#invoking = true;
    try {
      result = await this.#enclave.invoke(requests, options);
    } finally {
      this.#invoking = false;
    }

    const counted = new Map<Job, Run>();
    const keysKept: Promise<void>[] = [];
    for (const [index, job] of batch.filter((each) => each !== tick).entries()) {
      const disposition = result.dispositions[index];
      const run = follow(job, disposition);
      if (run) counted.set(job, run);
      if (run?.nameKeys.length && disposition?.kind.case === 'run')
        keysKept.push(this.#keepNameKeys(job, run));
    }
    if (result.endorsement.length > 0) await this.#commits.submit(result, keysKept);
    tick?.resolve(new Uint8Array());
    await this.#deliver([...counted]);
  }

  /** If the store fails, so does this job, and the rest of its batch runs again without it. */
  async #keepNameKeys(job: Job, { nameKeys }: Run): Promise<void> {
    try {
      await this.#nameKeys.keep(nameKeys);
    } catch (error) {
      job.reject(error as RainforestError);
      throw error;
    }
  }

  async #deliver(committed: [Job, Run][]): Promise<void> {
    for (const [job, run] of committed) if (!run.held) job.resolve(run.reply);
    const held = committed.filter(([, run]) => run.held);
    if (held.length === 0) return;
    const replies = await this.#enclave.release(held.map(([, run]) => run));
    for (const [index, reply] of replies.entries()) held[index]?.[0].resolve(reply);
  }

  #noteFailure(batch: Job[], error: unknown): void {
    if (isFinal(error)) {
      for (const job of batch) job.reject(failureOf(error));
      return;
    }
    // An outage also runs down the patience of those behind the batch; they would only meet it in turn.
    const now = performance.now();
    for (const job of isConflict(error) ? batch : [...this.#jobs]) {
      job.giveUpAt ??= now + this.#patienceMs;
      if (now >= job.giveUpAt) job.reject(unavailable(error));
    }
  }
}
