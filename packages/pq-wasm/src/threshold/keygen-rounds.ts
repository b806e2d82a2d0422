// The checks on key generation's broadcasts, which need no secret.
import type { Bytes } from '../liboqs-bytes.ts';
import { IMAGE_BYTES } from './arithmetic.ts';
import { EMPTY, HASH_BYTES, piece, same, u32, u8 } from './bytes.ts';
import { bodiesOf, KINDS, type Position, readRound, type Round } from './envelopes.ts';
import { refuse } from './errors.ts';
import { type CommitteeKey, makeKey } from './key.ts';
import type { Primitives } from './primitives.ts';
import type { Pin } from './receipts.ts';
import { blame, type Roster } from './roster.ts';
import { everyone, heldBy, leaderOf, ledBy, subsetsOf } from './sets.ts';

type Wires = readonly Uint8Array[];

/** Each round is one broadcast from every member, in any order. */
export interface KeyTranscript {
  k1: Wires;
  k2: Wires;
  k3: Wires;
  k4: Wires;
}

/** A round as one reader gets it: a member also passes her own broadcast. */
export interface Delivery {
  at: Position;
  wires: Wires;
  own?: Uint8Array | undefined;
}

export function firstPosition(use: Primitives, roster: Roster, counter: number): Position {
  const run = use.hash('keygen', roster.fingerprint, u32(counter));
  return { roster, run, view: run };
}

export const coinHash = (use: Primitives, run: Uint8Array, member: number, coin: Uint8Array): Bytes =>
  use.hash('coin', run, u8(member), coin);

export const imageHash = (use: Primitives, run: Uint8Array, subset: number, image: Uint8Array): Bytes =>
  use.hash('image', run, u8(subset), image);

function fromEveryone(
  use: Primitives,
  delivery: Delivery,
  kind: number,
  size: (sender: number) => number,
): Round {
  const { at, wires, own } = delivery;
  const senders = { count: at.roster.n, from: everyone(at.roster) };
  return readRound(use, at, wires, { kind, ...senders, bodySize: ({ sender }) => size(sender), own });
}

export const readK1 = (use: Primitives, delivery: Delivery): Round =>
  fromEveryone(use, delivery, KINDS.K1, () => HASH_BYTES);

export function readK2(
  use: Primitives,
  delivery: Delivery,
  coinHashes: Wires,
): Round & { joint: Bytes; rho: Bytes } {
  const round = fromEveryone(use, delivery, KINDS.K2, () => HASH_BYTES);
  for (const { sender, body } of round.envelopes) {
    if (!same(coinHash(use, round.run, sender, body), coinHashes[sender] ?? EMPTY)) {
      blame(round.roster, sender, 'a coin that contradicts its commitment');
    }
  }
  const joint = use.hash('joint', round.run, ...bodiesOf(round));
  return { ...round, joint, rho: use.hash('rho', joint) };
}

export function readK3(use: Primitives, delivery: Delivery): Round & { imageHashes: Uint8Array[] } {
  const { roster } = delivery.at;
  const round = fromEveryone(use, delivery, KINDS.K3, (sender) => heldBy(roster, sender).length * HASH_BYTES);
  const agreed = new Map<number, Uint8Array>();
  for (const { sender, body } of round.envelopes) {
    for (const [index, subset] of heldBy(roster, sender).entries()) {
      const hash = piece(body, HASH_BYTES, index);
      if (!same(hash, agreed.get(subset) ?? hash))
        refuse('DISAGREEMENT', 'The holders of a share disagree about it.');
      agreed.set(subset, hash);
    }
  }
  return { ...round, imageHashes: subsetsOf(roster).map((subset) => agreed.get(subset) ?? EMPTY) };
}

export function readK4(
  use: Primitives,
  delivery: Delivery,
  rho: Uint8Array,
  imageHashes: Wires,
): CommitteeKey {
  const { roster, run } = delivery.at;
  const led = roster.members.map((_, member) => ledBy(roster, member));
  const bodies = bodiesOf(
    fromEveryone(use, delivery, KINDS.K4, (sender) => (led[sender]?.length ?? 0) * IMAGE_BYTES),
  );
  const images = subsetsOf(roster).map((subset, index) => {
    const leader = leaderOf(subset);
    const image = piece(bodies[leader] ?? EMPTY, IMAGE_BYTES, led[leader]?.indexOf(subset) ?? 0);
    if (!same(imageHash(use, run, subset, image), imageHashes[index] ?? EMPTY)) {
      blame(roster, leader, 'an image that contradicts its commitment');
    }
    if (!use.arithmetic.areImages(image)) blame(roster, leader, 'a coefficient that is out of range');
    return image;
  });
  return makeKey(use, roster, rho, images);
}

function replayToK3(use: Primitives, roster: Roster, counter: number, transcript: Omit<KeyTranscript, 'k4'>) {
  const k1 = readK1(use, { at: firstPosition(use, roster, counter), wires: transcript.k1 });
  const k2 = readK2(use, { at: k1, wires: transcript.k2 }, bodiesOf(k1));
  return { rho: k2.rho, k3: readK3(use, { at: k2, wires: transcript.k3 }) };
}

/** What the ledger pins after round K3. */
export function keyPin(
  use: Primitives,
  roster: Roster,
  counter: number,
  transcript: Omit<KeyTranscript, 'k4'>,
): Pin {
  const { run, view } = replayToK3(use, roster, counter, transcript).k3;
  return { run, view };
}

/** Finish, for someone who took no part. */
export function replayKey(
  use: Primitives,
  roster: Roster,
  counter: number,
  transcript: KeyTranscript,
): CommitteeKey {
  const { rho, k3 } = replayToK3(use, roster, counter, transcript);
  return readK4(use, { at: k3, wires: transcript.k4 }, rho, k3.imageHashes);
}
