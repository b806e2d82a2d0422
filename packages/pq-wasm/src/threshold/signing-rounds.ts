// The checks on a signing run's broadcasts, and combining. None of it needs a secret.
import type { Bytes } from '../liboqs-bytes.ts';
import { IMAGE_BYTES, responseSize } from './arithmetic.ts';
import { EMPTY, HASH_BYTES, same, u8 } from './bytes.ts';
import { bodiesOf, KINDS, type Position, readRound, type Round } from './envelopes.ts';
import type { CommitteeKey } from './key.ts';
import type { Primitives } from './primitives.ts';
import type { Pin } from './receipts.ts';
import { type SigningRequest, startOf, type Terms, termsOf, verifyRepresented } from './requests.ts';
import { blame } from './roster.ts';
import { everyone } from './sets.ts';

type Wires = readonly Uint8Array[];

/** Each round is one broadcast from every member of the line-up, in any order. */
export interface SigningTranscript {
  s1: Wires;
  s2: Wires;
  s3: Wires;
}

export const commitment = (use: Primitives, run: Uint8Array, member: number, reveal: Uint8Array): Bytes =>
  use.hash('commit', run, u8(member), reveal);

export function readS1(
  use: Primitives,
  key: CommitteeKey,
  terms: Terms,
  wires: Wires,
  own?: Uint8Array,
): Round {
  const senders = { count: key.roster.t, from: everyone(key.roster) & ~terms.excluded };
  return readRound(use, startOf(use, key, terms), wires, {
    kind: KINDS.S1,
    ...senders,
    bodySize: () => HASH_BYTES,
    own,
  });
}

export function readS2(
  use: Primitives,
  lineUp: Position & { signers: number; commitments: Wires },
  wires: Wires,
): Round {
  const { roster, run, signers, commitments } = lineUp;
  const size = use.arithmetic.instances(roster.t, roster.n) * IMAGE_BYTES;
  const round = readRound(use, lineUp, wires, {
    kind: KINDS.S2,
    count: roster.t,
    from: signers,
    bodySize: () => size,
  });
  for (const [place, { sender, body }] of round.envelopes.entries()) {
    if (!same(commitment(use, run, sender, body), commitments[place] ?? EMPTY)) {
      blame(roster, sender, 'masks that contradict their commitment');
    }
    if (!use.arithmetic.areImages(body)) blame(roster, sender, 'a coefficient that is out of range');
  }
  return round;
}

/** What the ledger pins after round S1. */
export function signingPin(use: Primitives, key: CommitteeKey, request: SigningRequest, s1: Wires): Pin {
  const { run, view } = readS1(use, key, termsOf(use, key, request), s1);
  return { run, view };
}

/** Returns a verified signature, or nothing if the run was unlucky and its audit is clean. */
export const combine = (
  use: Primitives,
  key: CommitteeKey,
  request: SigningRequest,
  transcript: SigningTranscript,
): Bytes | undefined => combineRun(use, key, termsOf(use, key, request), transcript);

export function combineRun(
  use: Primitives,
  key: CommitteeKey,
  terms: Terms,
  transcript: SigningTranscript,
): Bytes | undefined {
  const { roster } = key;
  const s1 = readS1(use, key, terms, transcript.s1);
  const s2 = readS2(use, { ...s1, commitments: bodiesOf(s1) }, transcript.s2);
  const instances = use.arithmetic.instances(roster.t, roster.n);
  const s3 = readRound(use, s2, transcript.s3, {
    kind: KINDS.S3,
    count: roster.t,
    from: s1.signers,
    bodySize: ({ body }) => responseSize(body, instances),
  });

  const revealed = { key: key.material, signers: s1.signers, mu: terms.mu, reveals: bodiesOf(s2) };
  const signature = use.arithmetic.combine(revealed, bodiesOf(s3))?.signature;
  if (signature) {
    if (!verifyRepresented(key.publicKey, terms.mu, signature))
      throw new Error('A combined signature does not verify.');
    return signature;
  }
  for (const { sender, body } of s3.envelopes) {
    if (!use.arithmetic.passesAudit(revealed, sender, body)) blame(roster, sender, 'an invalid response');
  }
  return undefined;
}
