import type { BatchResult } from '@rainforest/protocol/enclave-messages';
import { RainforestError, reportedError } from '@rainforest/protocol/errors';
import { Max } from '@rainforest/protocol/limits';
import type { Store } from '@rainforest/store';
import type { Ledger } from '../ledger/ledger.ts';
import { EnclaveCalls } from './enclave-calls.ts';
import { failureOf, unavailable } from './failures.ts';
import { NameKeys } from './name-keys.ts';
import { WriteQueue } from './write-queue.ts';

export interface EnclaveIdentity {
  requestKey: Uint8Array;
  /** The kind of evidence on which the registry admitted the enclave. */
  attestation: string;
}

export interface RelayOptions {
  /** For how long after its first failure a write is tried again. */
  patienceMs?: number;
}

/** Carries sealed bytes between clients and the enclave. Every failure is a {@link RainforestError}. */
export class Relay {
  readonly #enclave: EnclaveCalls;
  readonly #nameKeys: NameKeys;
  readonly #writes: WriteQueue;
  #identity: Promise<EnclaveIdentity> | undefined;

  constructor(ledger: Ledger, store: Store, { patienceMs = 10_000 }: RelayOptions = {}) {
    this.#enclave = new EnclaveCalls(ledger);
    this.#nameKeys = new NameKeys(store);
    this.#writes = new WriteQueue(this.#enclave, this.#nameKeys, patienceMs);
  }

  /** Asks the registry once: a request key never changes. */
  identity(): Promise<EnclaveIdentity> {
    return (this.#identity ??= this.#enclave.identity().then(
      ({ requestKey, attestation }) => ({ requestKey, attestation }),
      (error: unknown) => {
        this.#identity = undefined;
        throw unavailable(error);
      },
    ));
  }

  /** Returns the sealed reply to a request that changes nothing. */
  async read(sealed: Uint8Array): Promise<Uint8Array> {
    checkSize(sealed);
    const kind = (await this.#readWithNames(sealed).catch(fail)).dispositions[0]?.kind;
    if (kind?.case === 'reply') return kind.value;
    if (kind?.case === 'unopened') throw reportedError(kind.value.code, kind.value.message);
    throw new RainforestError('BAD_INPUT', 'This request changes the library, but was sent as a read.');
  }

  /**
   * Returns the sealed reply once the request has committed, or the enclave has refused it.
   * After UNAVAILABLE the request may still commit.
   */
  async write(sealed: Uint8Array): Promise<Uint8Array> {
    checkSize(sealed);
    return this.#writes.write(sealed);
  }

  /** Returns the encoded result of a public function. */
  async query(name: string, args: Uint8Array): Promise<Uint8Array> {
    const { outcome } = await this.#enclave.query(name, args).catch(fail);
    if (outcome.case === 'refusal') throw reportedError(outcome.value.code, outcome.value.message);
    if (outcome.case === 'result') return outcome.value;
    throw new RainforestError('INTERNAL', 'The enclave did not answer this query.');
  }

  /** Returns the encoded result of a public function from each organisation's enclave that gives one. */
  async queryEverywhere(name: string, args: Uint8Array): Promise<Uint8Array[]> {
    const replies = await this.#enclave.queryEverywhere(name, args).catch(fail);
    return replies.flatMap(({ outcome }) => (outcome.case === 'result' ? [outcome.value] : []));
  }

  /** Commits the enclave's time to the ledger, and so also shows that the ledger works. */
  tick(): Promise<void> {
    return this.#writes.tick();
  }

  /** Undoes a tick from a clock that has been set back since. Otherwise it writes nothing. */
  mendClock(): Promise<void> {
    return this.#writes.mendClock().catch(fail);
  }

  /** Runs a read again for as long as the store has name keys that the enclave lacked. */
  async #readWithNames(sealed: Uint8Array, nameKeys: Uint8Array[] = []): Promise<BatchResult> {
    const result = await this.#enclave.invoke([sealed], { nameKeys });
    const found = await this.#nameKeys.find(result.lackedNameKeys);
    return found.length > 0 ? this.#readWithNames(sealed, [...nameKeys, ...found]) : result;
  }
}

function checkSize(sealed: Uint8Array): void {
  if (sealed.length > Max.SEALED_BYTES) {
    throw new RainforestError('TOO_LARGE', 'A request to the library may hold at most 4 MiB.');
  }
}

function fail(error: unknown): never {
  throw failureOf(error);
}
