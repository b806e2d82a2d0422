import { toBinary } from '@bufbuild/protobuf';
import { actions, present } from '@rainforest/protocol/channel';
import { BookSchema } from '@rainforest/protocol/messages';
import { retryConflicts } from '../actions/conflicts.ts';
import type { Actor } from '../actor.ts';
import { unexposedAccess } from '../rotation/unexposed-seed.ts';
import type { Uploaded } from './new-book.ts';
import { BATCH } from './records.ts';
import { ofTransfer, ofWrite, type Setback } from './setbacks.ts';
import { wrapArrival } from './shelves.ts';

/** Many books go under one signature, but none waits long to be safe on the ledger. */
const BATCH_WAIT_MS = 2000;

/** `duplicate` says that someone else added it first. */
type Report = (result: { duplicate: boolean } | Setback) => void;

/** Puts uploaded books on the ledger in order. One batch fills while the one before it commits. */
export class Arrivals {
  readonly #actor: Actor;
  readonly #uncommitted = new Set<string>();
  #batch: (Uploaded & { report: Report })[] = [];
  #recordBytes = 0;
  #since = Date.now();
  #committing = Promise.resolve();

  constructor(actor: Actor) {
    this.#actor = actor;
  }

  has(id: string): boolean {
    return this.#uncommitted.has(id);
  }

  /** Resolves once there is room for another. */
  async add(uploaded: Uploaded, report: Report): Promise<void> {
    for (const { contentId } of uploaded.book.files) this.#uncommitted.add(contentId);
    this.#batch.push({ ...uploaded, report });
    this.#recordBytes += toBinary(BookSchema, uploaded.book).length;
    if (this.#batch.length >= BATCH.books || this.#recordBytes >= BATCH.recordBytes)
      await this.#startCommit();
  }

  async commitIfDue(): Promise<void> {
    if (Date.now() - this.#since >= BATCH_WAIT_MS) await this.#startCommit();
  }

  async commitAll(): Promise<void> {
    await this.#startCommit();
    await this.#committing;
  }

  async #startCommit(): Promise<void> {
    await this.#committing;
    const batch = this.#batch;
    [this.#batch, this.#recordBytes, this.#since] = [[], 0, Date.now()];
    if (batch.length === 0) return;
    let wasSent = false;
    this.#committing = commit(this.#actor, batch, () => (wasSent = true))
      .then(
        (duplicates) => (id: string) => ({ duplicate: duplicates.includes(id) }),
        (error: unknown) => () => (wasSent ? ofWrite(error) : ofTransfer(error)),
      )
      .then((resultOf) => {
        for (const { book, report } of batch) {
          for (const { contentId } of book.files) this.#uncommitted.delete(contentId);
          report(resultOf(book.id));
        }
      });
    // If a report throws, whoever waits next is told.
    this.#committing.catch(() => undefined);
  }
}

/** Returns the ids that someone else added first. */
function commit(actor: Actor, batch: Uploaded[], onSend: () => void): Promise<string[]> {
  return retryConflicts(async () => {
    // Under an older seed, former subscribers could read the new books.
    const access = await unexposedAccess(actor);
    const books = await Promise.all(
      batch.map(async ({ book, keys }) => {
        const wrapping = book.files.map(({ contentId }, at) =>
          wrapArrival(access, contentId, present(keys[at])),
        );
        return { book, wrappedKeys: await Promise.all(wrapping) };
      }),
    );
    onSend();
    return (await actor.enclave.write(actions.addBooks, { keyId: access.newest.keyId, books })).duplicates;
  });
}
