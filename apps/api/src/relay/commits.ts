import { create, fromBinary } from '@bufbuild/protobuf';
import {
  type BatchResult,
  EndorsementSchema,
  type PendingBatch,
  PendingBatchSchema,
  SignedEndorsementSchema,
} from '@rainforest/protocol/enclave-messages';
import { LedgerError } from '../ledger/ledger.ts';
import type { EnclaveCalls } from './enclave-calls.ts';

const MAX_COMMITS = 3;
/** Pending values travel with every batch, so none follows a large one, such as a rotation's. */
const MAX_PENDING_BYTES = 2 ** 20;

interface Commit {
  result: BatchResult;
  /** Ledger keys, those written included. */
  reads: Set<string>;
  writes: string[];
  /** For an earlier commit that it depends on. */
  waiting: boolean;
}

const writesWhatIsRead = (writer: Commit, reader: Commit): boolean =>
  writer.writes.some((key) => reader.reads.has(key));

function overtaken(cause: unknown): never {
  throw new LedgerError('conflict', 'Something ahead of this batch failed.', { cause });
}

/**
 * The batches that the enclave has run, and that are on their way to the ledger. Those that share a written key go in
 * turn and the rest side by side, so one relay's writes never conflict with each other.
 */
export class Commits {
  readonly #enclave: Pick<EnclaveCalls, 'endorse'>;
  readonly #onSent: () => void;
  /** Oldest first, each with its outcome. */
  readonly #open = new Map<Commit, Promise<void>>();

  constructor(enclave: Pick<EnclaveCalls, 'endorse'>, onSent: () => void) {
    this.#enclave = enclave;
    this.#onSent = onSent;
  }

  /** Whether a further batch is worth running now. Behind one that waits, it had better grow. */
  get hasRoom(): boolean {
    const open = [...this.#open.keys()];
    if (open.length >= MAX_COMMITS || open.some(({ waiting }) => waiting)) return false;
    const values = open.flatMap(({ result }) => Object.values(result.values));
    return values.reduce((bytes, value) => bytes + value.length, 0) <= MAX_PENDING_BYTES;
  }

  pending(): PendingBatch[] {
    return [...this.#open.keys()].map(({ result: { endorsement, values } }) =>
      create(PendingBatchSchema, { endorsement, values }),
    );
  }

  /** Resolves once the batch has committed. It is a conflict if `preparations` fail, or an earlier one that it depends on. */
  async submit(result: BatchResult, preparations: Promise<void>[] = []): Promise<void> {
    const signed = fromBinary(SignedEndorsementSchema, result.endorsement);
    const { reads, writes } = fromBinary(EndorsementSchema, signed.endorsement);
    const commit: Commit = {
      result,
      reads: new Set(reads.map(({ key }) => key)),
      writes: writes.map(({ key }) => key),
      waiting: true,
    };
    const ahead = [...this.#open]
      .filter(([earlier]) => writesWhatIsRead(earlier, commit) || writesWhatIsRead(commit, earlier))
      .map(([, outcome]) => outcome);
    const outcome = Promise.all([...ahead, ...preparations]).then(() => {
      commit.waiting = false;
      const sent = this.#enclave.endorse(result);
      this.#onSent();
      return sent;
    }, overtaken);
    this.#open.set(commit, outcome);
    await outcome.finally(() => this.#open.delete(commit));
  }
}
