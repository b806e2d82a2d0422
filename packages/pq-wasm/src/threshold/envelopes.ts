// Signed messages, and the rounds that they form.
import type { Bytes } from '../liboqs-bytes.ts';
import { IMAGE_BYTES, SIGNATURE_BYTES } from './arithmetic.ts';
import { concat, fields, HASH_BYTES, Reader, same, u32, u8, VERSION } from './bytes.ts';
import { refuse } from './errors.ts';
import type { Primitives } from './primitives.ts';
import type { Pin } from './receipts.ts';
import { blame, memberOf, type Roster } from './roster.ts';
import { membersOf, setOf } from './sets.ts';

export const KINDS = {
  SEAL: 0x10,
  K1: 0x11,
  K2: 0x12,
  K3: 0x13,
  K4: 0x14,
  S1: 0x21,
  S2: 0x22,
  S3: 0x23,
} as const;

/** The recipient of a broadcast. */
export const EVERYONE = 0xff;

const MAX_BODY_BYTES = 800 * IMAGE_BYTES;

export interface Envelope extends Pin {
  kind: number;
  sender: number;
  recipient: number;
  subset: number;
  body: Uint8Array;
}

/** How far a run has come. */
export interface Position extends Pin {
  roster: Roster;
}

export interface Round extends Position {
  signers: number;
  /** In the order of their senders. */
  envelopes: Envelope[];
}

interface Author {
  member: number;
  identitySecret: Uint8Array;
}

/** Checks only the framing, which is enough to route an envelope and no reason to believe it. */
export function parseEnvelope(wire: Uint8Array): Envelope {
  const reader = new Reader(wire, 'envelope');
  const byte = (): number => reader.integer(1);
  const route = { kind: byte(), sender: byte(), recipient: byte(), subset: byte() };
  const envelope = {
    ...route,
    run: reader.take(HASH_BYTES),
    view: reader.take(HASH_BYTES),
    body: reader.field(),
  };
  reader.take(SIGNATURE_BYTES);
  reader.end();
  if (envelope.body.length > MAX_BODY_BYTES) refuse('FORMAT', 'The envelope is too long.');
  return envelope;
}

const unsignedPart = (wire: Uint8Array): Uint8Array => wire.subarray(0, -SIGNATURE_BYTES);

export function signEnvelope(use: Primitives, envelope: Envelope, identitySecret: Uint8Array): Bytes {
  const { kind, sender, recipient, subset, run, view, body } = envelope;
  const route = [VERSION, kind, sender, recipient, subset].map(u8);
  const unsigned = concat([...route, run, view, u32(body.length), body]);
  return concat([
    unsigned,
    use.mlDsa44.sign(fields('signed', use.hash('envelope', unsigned)), identitySecret),
  ]);
}

export function broadcast(
  use: Primitives,
  author: Author,
  { run, view }: Pin,
  kind: number,
  body: Uint8Array,
): Bytes {
  const route = { kind, sender: author.member, recipient: EVERYONE, subset: 0 };
  return signEnvelope(use, { ...route, run, view, body }, author.identitySecret);
}

/** `own` is an envelope that the reader made herself, and need not verify. */
export function openEnvelope(
  use: Primitives,
  { roster, run, view }: Position,
  kind: number,
  wire: Uint8Array,
  own?: Uint8Array,
): Envelope & { digest: Bytes } {
  const envelope = parseEnvelope(wire);
  if (envelope.kind !== kind || !same(envelope.run, run) || !same(envelope.view, view)) {
    refuse('ENVELOPE', 'The envelope belongs to another round, run or view.');
  }
  if (kind !== KINDS.SEAL && (envelope.recipient !== EVERYONE || envelope.subset !== 0)) {
    refuse('ENVELOPE', 'The envelope is not a broadcast.');
  }
  const { identityKey } = memberOf(roster, envelope.sender);
  const digest = use.hash('envelope', unsignedPart(wire));
  const isOwn = own !== undefined && same(own, wire);
  if (!isOwn && !use.mlDsa44.verify(fields('signed', digest), wire.subarray(-SIGNATURE_BYTES), identityKey)) {
    refuse('ENVELOPE', "The envelope does not bear its sender's signature.");
  }
  return { ...envelope, digest };
}

interface Expected {
  kind: number;
  /** How many envelopes, and the set of those who may send one. */
  count: number;
  from: number;
  bodySize: (envelope: Envelope) => number;
  /** The reader's own broadcast, which the round must contain. */
  own?: Uint8Array | undefined;
}

/** Takes one broadcast from each sender, in any order, and moves the view on. */
export function readRound(
  use: Primitives,
  at: Position,
  wires: readonly Uint8Array[],
  expected: Expected,
): Round {
  const { kind, count, from, bodySize, own } = expected;
  if (wires.length !== count) refuse('ROUND', `The round takes ${count} envelopes, not ${wires.length}.`);
  const envelopes = wires
    .map((wire) => openEnvelope(use, at, kind, wire, own))
    .sort((a, b) => a.sender - b.sender);
  const signers = setOf(envelopes.map(({ sender }) => sender));
  if (membersOf(signers & from).length !== count)
    refuse('ROUND', 'A sender is repeated, or has no part in the round.');
  // A device that was rolled back may have signed another, which does not match the secrets that it has now.
  if (own && !wires.some((wire) => same(unsignedPart(wire), unsignedPart(own)))) {
    refuse('ROUND', "The round lacks this device's own envelope.");
  }
  for (const envelope of envelopes) {
    if (envelope.body.length !== bodySize(envelope))
      blame(at.roster, envelope.sender, 'a body of the wrong length');
  }
  const view = use.hash('view', at.view, ...envelopes.map(({ digest }) => digest));
  return { roster: at.roster, run: at.run, view, signers, envelopes };
}

export const bodiesOf = (round: Round): Uint8Array[] => round.envelopes.map(({ body }) => body);
