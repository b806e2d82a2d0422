// What a committee is asked to sign, and the runs that may sign it.
import { ml_dsa44 } from '@noble/post-quantum/ml-dsa.js';
import type { Bytes } from '../liboqs-bytes.ts';
import { MU_BYTES } from './arithmetic.ts';
import { concat, EMPTY, labelOf, u32, u64, u8 } from './bytes.ts';
import type { Position } from './envelopes.ts';
import { refuse } from './errors.ts';
import type { CommitteeKey } from './key.ts';
import type { Primitives } from './primitives.ts';
import { everyone, membersOf, setOf } from './sets.ts';

/** Each has a FIPS 204 context of its own, so no file can pass for an action. */
export type Purpose = 'file' | 'action' | 'handover';

/** What a member consents to. */
export interface Proposal {
  purpose: Purpose;
  /** At most 64 MiB. */
  message: Uint8Array;
  /** In Unix seconds. */
  deadline: number;
}

/** Which of a proposal's runs. */
export interface Attempt {
  /** From 0 to RUNS_PER_APPROVAL - 1. */
  counter: number;
  /** Members who may not join it. */
  excluded: readonly number[];
}

export type SigningRequest = Proposal & Attempt;

/** The fields that define a run under a key. */
export interface Terms {
  mu: Uint8Array;
  deadline: number;
  counter: number;
  excluded: number;
}

export const RUNS_PER_APPROVAL = 8;

const MAX_MESSAGE_BYTES = 64 * 2 ** 20;
const CONTEXTS = new Map([
  ['file', EMPTY],
  ['action', labelOf('action')],
  ['handover', labelOf('handover')],
]);

const contextOf = (purpose: Purpose): Uint8Array =>
  CONTEXTS.get(purpose) ?? refuse('REQUEST', 'A committee signs a file, an action or a handover.');

/** μ of FIPS 204. */
export function representative(
  { arithmetic }: Primitives,
  publicKey: Uint8Array,
  context: Uint8Array,
  message: Uint8Array,
): Bytes {
  const head = [arithmetic.shake256(publicKey, MU_BYTES), u8(0), u8(context.length), context];
  return arithmetic.shake256(concat([...head, message]), MU_BYTES);
}

function muOf(
  use: Primitives,
  key: Pick<CommitteeKey, 'publicKey'>,
  { purpose, message }: Omit<Proposal, 'deadline'>,
): Bytes {
  if (!(message instanceof Uint8Array) || message.length > MAX_MESSAGE_BYTES) {
    refuse('REQUEST', 'A message is a Uint8Array of at most 64 MiB.');
  }
  return representative(use, key.publicKey, contextOf(purpose), message);
}

export const fileRepresentative = (use: Primitives, publicKey: Uint8Array, message: Uint8Array): Bytes =>
  muOf(use, { publicKey }, { purpose: 'file', message });

export function attemptTerms(
  { roster }: CommitteeKey,
  { counter, excluded }: Attempt,
): Pick<Terms, keyof Attempt> {
  const below = (limit: number) => (value: number) => Number.isInteger(value) && value >= 0 && value < limit;
  if (!below(RUNS_PER_APPROVAL)(counter))
    refuse('REQUEST', `One approval covers ${RUNS_PER_APPROVAL} runs, from 0.`);
  const set = setOf(excluded);
  if (!excluded.every(below(roster.n)) || membersOf(everyone(roster) & ~set).length < roster.t) {
    refuse('REQUEST', `A run excludes only members, and leaves at least ${roster.t}.`);
  }
  return { counter, excluded: set };
}

export const termsOf = (use: Primitives, key: CommitteeKey, request: SigningRequest): Terms => ({
  ...attemptTerms(key, request),
  mu: muOf(use, key, request),
  deadline: request.deadline,
});

export function startOf(
  use: Primitives,
  key: CommitteeKey,
  { mu, counter, deadline, excluded }: Terms,
): Position {
  const run = use.hash('sign', key.id, mu, u32(counter), u64(deadline), u8(excluded));
  return { roster: key.roster, run, view: run };
}

/** ML-DSA.Verify, with the purpose's context. */
export function verify(
  use: Primitives,
  publicKey: Uint8Array,
  { purpose, message }: Omit<Proposal, 'deadline'>,
  signature: Uint8Array,
): boolean {
  return use.mlDsa44.verify(message, signature, publicKey, { context: contextOf(purpose) });
}

/** ML-DSA.Verify, for whoever has μ and not the message. */
export const verifyRepresented = (publicKey: Uint8Array, mu: Uint8Array, signature: Uint8Array): boolean =>
  ml_dsa44.internal.verify(signature, mu, publicKey, { externalMu: true });
