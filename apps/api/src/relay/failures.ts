import { ERROR_CODES, RainforestError } from '@rainforest/protocol/errors';
import { LedgerError } from '../ledger/ledger.ts';

/** The chaincode's refusals read "CODE: message". Any other failure is the network's. */
function refusalIn(error: unknown): RainforestError | undefined {
  if (!(error instanceof LedgerError) || error.kind !== 'refused') return undefined;
  const code = ERROR_CODES.find((known) => error.message.startsWith(`${known}: `));
  return code && new RainforestError(code, error.message.slice(`${code}: `.length));
}

export function unavailable(cause: unknown): RainforestError {
  const reason = refusalIn(cause)?.message ?? "The library's ledger is not answering. Try again shortly.";
  return new RainforestError('UNAVAILABLE', reason, { cause });
}

/** What a caller is told of a failed ledger call. */
export function failureOf(error: unknown): RainforestError {
  return refusalIn(error) ?? unavailable(error);
}

/** Whether the ledger answered, but another transaction came first. */
export function isConflict(error: unknown): boolean {
  const code = refusalIn(error)?.code;
  return (
    code === 'CONFLICT' || code === 'REPLAYED' || (error instanceof LedgerError && error.kind === 'conflict')
  );
}

/** Whether a peer found the enclave's time too far from its own. */
export function isExpired(error: unknown): boolean {
  return refusalIn(error)?.code === 'EXPIRED';
}

/** Whether the enclave refused in a way that a further attempt cannot change. */
export function isFinal(error: unknown): boolean {
  return refusalIn(error) !== undefined && !isExpired(error) && !isConflict(error);
}
