/** One call of a chaincode's function. Transient data reaches the chaincode but stays out of the block. */
export interface LedgerCall {
  chaincode: string;
  name: string;
  args?: Uint8Array[];
  transient?: Record<string, Uint8Array>;
}

/** All that the API needs of Fabric. Every failure is a {@link LedgerError}. */
export interface Ledger {
  /** Runs a call on the peer and returns its answer. The ledger does not change. */
  evaluate(call: LedgerCall): Promise<Uint8Array>;
  /** As `evaluate`, on every organisation's peer. Returns the answers of those that give one in time. */
  evaluateEverywhere(call: LedgerCall): Promise<Uint8Array[]>;
  /** Runs a call as a transaction, and resolves once it has committed. */
  submit(call: LedgerCall): Promise<void>;
  /** Fails unless enough orderers and peers answer before the signal, and agree on the height. It writes nothing. */
  requireReady(signal: AbortSignal): Promise<void>;
  /** Whether a submit has gone unanswered, and nothing has committed since. */
  readonly isStalled: boolean;
  /** Calls `listener` after each new block, and after a lost connection returns, as blocks may have been missed. */
  onBlock(listener: () => void): void;
  close(): void;
}

/**
 * - `refused`: the chaincode returned an error, whose bare text is the message. Nothing changed.
 * - `conflict`: a key that the transaction read changed before it committed. Nothing changed.
 * - `unavailable`: the network did not answer. A submit may or may not have committed.
 */
export type LedgerErrorKind = 'refused' | 'conflict' | 'unavailable';

export class LedgerError extends Error {
  override readonly name = 'LedgerError';
  readonly kind: LedgerErrorKind;

  constructor(kind: LedgerErrorKind, message: string, options?: ErrorOptions) {
    super(message, options);
    this.kind = kind;
  }
}
