import { fromBinary } from '@bufbuild/protobuf';
import { sha256 } from '@noble/hashes/sha2.js';
import { sameBytes } from '@rainforest/protocol/bytes';
import { actions, type Courier, Enclave, openNotice, present } from '@rainforest/protocol/channel';
import { hasCode, ignoring, RainforestError } from '@rainforest/protocol/errors';
import { Max } from '@rainforest/protocol/limits';
import { StewardPassSchema } from '@rainforest/protocol/messages';
import type { Holder } from '../accounts/former-keys.ts';
import { deriveKeys, type Keys } from '../accounts/keys.ts';
import { type Role, toRoles } from '../accounts/member.ts';
import { retryConflicts } from '../actions/conflicts.ts';
import { batchesOf } from '../batches.ts';
import { Pass } from '../books/pass.ts';
import { stewardFingerprint } from '../cards/candidate.ts';
import type { StewardCandidate } from '../cards/types.ts';
import { fetchIdentity, type Identity } from '../catalogue.ts';
import { type Facts, readFacts } from '../facts.ts';
import { Library } from '../library.ts';
import { endMonth, type Rotation } from '../rotation/rotate.ts';
import type { Server } from '../server.ts';
import {
  areRecorded,
  type ConfirmedPayment,
  type IncidentReport,
  type PaymentOutcome,
  recordPayment,
  reportIncident,
} from './payments.ts';

export interface Payee {
  account: string;
  suspended: boolean;
  closed: boolean;
  paidThrough: number;
  /** The first month that a payment would buy now. */
  nextMonth: number;
}

/** The library need not be founded yet. Given the fingerprint of an earlier opening, it refuses any other library. */
export async function openSteward(
  library: Library | string,
  seed: Uint8Array,
  pinned: { fingerprint?: string } = {},
): Promise<Steward> {
  const { server } = typeof library === 'string' ? new Library(library) : library;
  const [keys, identity] = await Promise.all([deriveKeys(seed), fetchIdentity(server)]);
  if (pinned.fingerprint && pinned.fingerprint !== identity.fingerprint)
    throw new RainforestError(
      'WRONG_LIBRARY',
      'The fingerprint at this address is not the one that the steward pinned.',
    );
  return new Steward(server, identity, keys);
}

/** The steward gives up its keys or a payment for good on these refusals, so it takes them only from the enclave itself. */
function courierThrough(server: Server): Courier {
  return {
    carry: (...request) =>
      server.carry(...request).catch((cause: unknown) => {
        if (!hasCode(cause, 'REVOKED', 'NOT_FOUND')) throw cause;
        throw new RainforestError(
          'UNAVAILABLE',
          `The library’s server did not pass the request on. ${cause.message}`,
          { cause },
        );
      }),
  };
}

/** The steward's side of the ledger. Once it is dismissed, every call that needs its account fails as REVOKED. */
export class Steward {
  readonly keys: StewardCandidate;
  readonly libraryId: string;
  /** The library's. */
  readonly fingerprint: string;
  readonly #server: Server;
  readonly #keys: Keys;
  readonly #enclave: Enclave;
  #account: string | undefined;

  constructor(server: Server, identity: Identity, keys: Keys) {
    this.keys = {
      publicKey: keys.publicKey,
      encapsulationKey: keys.encapsulationKey,
      fingerprint: stewardFingerprint(keys),
    };
    this.libraryId = identity.id;
    this.fingerprint = identity.fingerprint;
    this.#server = server;
    this.#keys = keys;
    // It never changes its algorithm, so a refusal is no reason to look for another.
    this.#enclave = new Enclave(courierThrough(server), identity, {
      publicKey: keys.publicKey,
      sign: (message) => keys.sign(message),
    });
  }

  /** The enclave's time as of its last answer, in seconds since 1970. */
  now(): number {
    return this.#enclave.now();
  }

  /** Null while it is not appointed. */
  async account(): Promise<string | null> {
    const status = await this.#enclave
      .read(actions.getStatus, {})
      .catch(ignoring('FORBIDDEN', 'NOT_FOUNDED'));
    return status ? present(status.member).account : null;
  }

  async facts(): Promise<Facts> {
    return readFacts(this.#enclave);
  }

  /** In order, with null for an account that the library lacks. */
  async payees(numbers: string[]): Promise<(Payee | null)[]> {
    const found: (Payee | null)[] = [];
    for (const accounts of batchesOf(numbers, Max.LOOKUPS_PER_REQUEST)) {
      const { payees } = await this.#enclave.read(actions.findPayees, { accounts });
      for (const { account, suspended, closed, paidThrough, nextMonth } of payees)
        found.push(account ? { account, suspended, closed, paidThrough, nextMonth } : null);
    }
    return found;
  }

  /** For each of the provider's ids, whether the ledger has that payment, void or not. */
  async areRecorded(paymentIds: string[]): Promise<boolean[]> {
    return areRecorded({ enclave: this.#enclave }, paymentIds);
  }

  /** It also finishes a rotation that was interrupted. */
  async rotateIfDue(): Promise<Rotation> {
    const pass = new Pass(this.#enclave, this.#keys);
    try {
      return await endMonth({ enclave: this.#enclave, server: this.#server, pass }, { ifDue: true });
    } finally {
      pass.drop();
    }
  }

  /**
   * Safe to call again for ever, and it proposes again once a proposal has expired or failed. NOT_FOUND means that
   * the account is closed or unknown. After any other failure, call it again later.
   */
  async recordPayment(payment: ConfirmedPayment): Promise<PaymentOutcome> {
    return retryConflicts(async () => recordPayment(await this.#holder(), payment));
  }

  async reportIncident(report: IncidentReport): Promise<void> {
    return retryConflicts(async () => reportIncident(await this.#holder(), report));
  }

  /** Who sent a message, as the enclave vouches. A pass that is forged, stale or for another message is FORBIDDEN. */
  async verifyPass(pass: Uint8Array, message: Uint8Array): Promise<{ account: string; roles: Role[] }> {
    // Asked each time, since the answer also sets the clock.
    const { notaryKey } = await this.#enclave.read(actions.getNotaryKey, {});
    const payload = await openNotice({ libraryId: this.libraryId, notaryKey }, 'steward-pass', pass).catch(
      ignoring('DAMAGED'),
    );
    const vouched = payload && fromBinary(StewardPassSchema, payload);
    if (!vouched || !sameBytes(vouched.messageHash, sha256(message)) || this.now() > vouched.expiresAt)
      throw new RainforestError('FORBIDDEN', 'The message’s pass is not valid for it, or has expired.');
    return { account: vouched.account, roles: toRoles(vouched.roles) };
  }

  async #holder(): Promise<Holder> {
    this.#account ??= present((await this.#enclave.read(actions.getStatus, {})).member).account;
    return { account: this.#account, keys: this.#keys, enclave: this.#enclave };
  }
}
