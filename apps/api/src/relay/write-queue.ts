import { setTimeout as sleep } from 'node:timers/promises';
import { RainforestError, reportedError } from '@rainforest/client/errors';
import type { Disposition, Run } from '@rainforest/client/gen/rainforest/enclave/v1/batch_pb';
import type { EnclaveCalls } from './enclave-calls.ts';
import { failureOf, isConflict, isFinal, unavailable } from './failures.ts';

const BATCH_LIMIT = { count: 20, bytes: 6 * 2 ** 20 };
const QUEUE_LIMIT = { count: 1000, bytes: 64 * 2 ** 20 };
const LONGEST_PAUSE_MS = 1000;

/** A sealed request, or a tick of the clock. It stays in the queue until it is settled. */
interface Job {
  readonly sealed: Uint8Array | undefined;
  /** Every run that was sent for commit. At most one counts, and the marker says which. */
  readonly runs: Run[];
  /** Set by the first failure. */
  giveUpAt?: number;
  resolve(reply: Uint8Array): void;
  reject(error: RainforestError): void;
}

/** Commits one batch at a time, so that its own writes never conflict with each other. */
export class WriteQueue {
  readonly #enclave: EnclaveCalls;
  readonly #patienceMs: number;
  readonly #jobs = new Set<Job>();
  #bytes = 0;
  #draining = false;
  #tick: Promise<unknown> | undefined;

  constructor(enclave: EnclaveCalls, patienceMs: number) {
    this.#enclave = enclave;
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
      if (!this.#draining) void this.#drain();
    });
  }

  async #drain(): Promise<void> {
    this.#draining = true;
    let failures = 0;
    while (this.#jobs.size > 0) {
      const batch = this.#nextBatch();
      try {
        await this.#attempt(batch);
        failures = 0;
      } catch (error) {
        this.#noteFailure(batch, error);
        // The jitter parts relays that keep colliding.
        await sleep(Math.random() * Math.min(10 * 2 ** failures++, LONGEST_PAUSE_MS));
      }
    }
    this.#draining = false;
  }

  #nextBatch(): Job[] {
    const batch: Job[] = [];
    let bytes = 0;
    for (const job of this.#jobs) {
      bytes += job.sealed?.length ?? 0;
      if (batch.length === BATCH_LIMIT.count || (batch.length > 0 && bytes > BATCH_LIMIT.bytes)) break;
      batch.push(job);
    }
    return batch;
  }

  async #attempt(batch: Job[]): Promise<void> {
    const tick = batch.find((job) => !job.sealed);
    const requests = batch.flatMap((job) => job.sealed ?? []);
    const result = await this.#enclave.invoke(requests, tick !== undefined);

    const counted = new Map<Job, Run>();
    for (const [index, job] of batch.filter((each) => each !== tick).entries()) {
      const run = follow(job, result.dispositions[index]);
      if (run) counted.set(job, run);
    }
    if (result.endorsement.length > 0) await this.#enclave.endorse(result);
    tick?.resolve(new Uint8Array());
    await this.#deliver([...counted]);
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

/** Settles a job that needs no commit. Otherwise returns the run that counts once the batch is in, if any. */
function follow(job: Job, disposition: Disposition | undefined): Run | undefined {
  const kind = disposition?.kind;
  switch (kind?.case) {
    case 'run':
      job.runs.push(kind.value);
      return kind.value;
    case 'seen': {
      const run = job.runs.find(({ receipt }) => Buffer.compare(receipt, kind.value) === 0);
      if (!run) job.reject(new RainforestError('REPLAYED', 'This request was already carried out.'));
      return run;
    }
    case 'reply':
      job.resolve(kind.value);
      return undefined;
    case 'unopened':
      job.reject(reportedError(kind.value.code, kind.value.message));
      return undefined;
    case 'deferred':
      return undefined;
    case undefined:
      job.reject(new RainforestError('INTERNAL', 'The enclave did not answer this request.'));
      return undefined;
  }
}
