// Tells a file's own faults from all else that can keep a book out of the library. Only the former are refusals.
import type { BookFile } from '@rainforest/ebook';
import { Refusal } from '@rainforest/protocol/channel';
import { type Failure, hasCode, RainforestError } from '@rainforest/protocol/errors';

/**
 * Why a book is not known to be in the library. `refused`: the file or its row is at fault. `untried`: something else
 * failed before the library was asked to add it. `unknown`: it was asked and did not answer, and a second try will tell.
 */
export interface Setback {
  outcome: 'refused' | 'untried' | 'unknown';
  error: Failure;
}

/** The file is gone or may not be read. It has no code, so that no parser takes it for damage that it can pass over. */
class UnreadableFile extends Error {}

const reasonOf = (error: unknown): string => (error instanceof Error ? error.message : String(error));

function failureOf(error: unknown): Failure {
  if (error instanceof UnreadableFile) {
    if (error.cause instanceof RainforestError) return failureOf(error.cause);
    return { code: 'BAD_INPUT', message: `The file could not be read: ${reasonOf(error.cause)}` };
  }
  if (error instanceof RainforestError) return { code: error.code, message: error.message };
  return { code: 'INTERNAL', message: `Rainforest failed, through no fault of the file: ${reasonOf(error)}` };
}

/** For what the caller's own code threw when it was asked for a file. */
export function unreadable(cause: unknown): Error {
  return new UnreadableFile('The file could not be read.', { cause });
}

/** The same file, whose failures can be told from others wherever they surface. */
export function blamingReads(file: BookFile): BookFile {
  return {
    name: file.name,
    size: file.size,
    async read(offset, length) {
      try {
        return await file.read(offset, length);
      } catch (error) {
        throw unreadable(error);
      }
    },
  };
}

/** For a failure while a file is examined or encrypted. */
export function ofFile(error: unknown): Setback {
  const failure = failureOf(error);
  const isRefused = failure.code !== 'UNAVAILABLE' && failure.code !== 'INTERNAL';
  return { outcome: isRefused ? 'refused' : 'untried', error: failure };
}

/** For a failure on the way to the store. */
export function ofTransfer(error: unknown): Setback {
  return error instanceof UnreadableFile ? ofFile(error) : { outcome: 'untried', error: failureOf(error) };
}

/** For a failure of a write to the ledger. */
export function ofWrite(error: unknown): Setback {
  const failure = failureOf(error);
  if (error instanceof Refusal) {
    if (error.followsSilence) return { outcome: 'unknown', error: failure };
    return { outcome: hasCode(error, 'BAD_INPUT', 'TOO_LARGE') ? 'refused' : 'untried', error: failure };
  }
  // A request that is too large never reaches the ledger.
  return { outcome: failure.code === 'TOO_LARGE' ? 'untried' : 'unknown', error: failure };
}

/** What becomes of the books after this one, if they would only wait for the same answer. */
export function afterOutage({ outcome, error }: Setback): Setback | undefined {
  if (error.code !== 'UNAVAILABLE' && error.code !== 'RATE_LIMITED') return undefined;
  const message = outcome === 'unknown' ? 'The library stopped answering.' : error.message;
  return { outcome: 'untried', error: { code: error.code, message } };
}
