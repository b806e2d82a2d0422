import type { Disposition, Run } from '@rainforest/protocol/enclave-messages';
import { RainforestError, reportedError } from '@rainforest/protocol/errors';

/** A sealed request, or a tick of the clock. It stays in the queue until it is settled. */
export interface Job {
  readonly sealed: Uint8Array | undefined;
  /** Every run that was sent for commit. At most one counts, and the marker says which. */
  readonly runs: Run[];
  /** Set by the first failure. */
  giveUpAt?: number;
  /** In a batch that is under way. */
  taken?: boolean;
  /** It needs a batch that no other is ahead of. */
  deferred?: boolean;
  resolve(reply: Uint8Array): void;
  reject(error: RainforestError): void;
}

/** Settles a job that needs no commit. Otherwise returns the run that counts once the batch is in, if any. */
export function follow(job: Job, disposition: Disposition | undefined): Run | undefined {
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
      job.deferred = true;
      return undefined;
    case undefined:
      job.reject(new RainforestError('INTERNAL', 'The enclave did not answer this request.'));
      return undefined;
  }
}
