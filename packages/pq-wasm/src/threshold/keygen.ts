// One member's steps of key generation. A step that was already taken returns what it sent then.
import { withRandomness } from '../core.ts';
import type { Bytes } from '../liboqs-bytes.ts';
import { IMAGE_BYTES } from './arithmetic.ts';
import { concat, copy, EMPTY, piece, same, u8, utf8 } from './bytes.ts';
import { bodiesOf, broadcast, KINDS, type Round } from './envelopes.ts';
import { refuse } from './errors.ts';
import type { CommitteeKey } from './key.ts';
import {
  coinHash,
  type Delivery,
  firstPosition,
  imageHash,
  readK1,
  readK2,
  readK3,
  readK4,
} from './keygen-rounds.ts';
import type { Primitives } from './primitives.ts';
import { checkReceipt, type Receipt, type Witnesses, witnessesHash } from './receipts.ts';
import { CEREMONY, type Ceremony, ENROLMENT, SHARE, type Step } from './records.ts';
import { readRoster, type Roster } from './roster.ts';
import { seal, unseal } from './seals.ts';
import { heldBy, leaderOf, membersOf } from './sets.ts';

/** What the member knows without the relay's word. */
export interface Confirmed {
  /** As she compared it with every other member. */
  fingerprint: Uint8Array;
  library: Uint8Array;
  witnesses: Witnesses;
}

export interface Invitation {
  roster: Uint8Array;
  /** Each restart raises it. */
  counter: number;
  confirmed: Confirmed;
}

type Wires = readonly Uint8Array[];

function confirmedRoster(use: Primitives, { roster: bytes, confirmed }: Invitation): Roster {
  const roster = readRoster(use, bytes);
  if (!same(roster.fingerprint, confirmed.fingerprint))
    refuse('ROSTER', 'This is not the roster that was compared.');
  if (
    !same(roster.library, confirmed.library) ||
    !same(roster.witnessesHash, witnessesHash(use, confirmed.witnesses))
  ) {
    refuse('ROSTER', 'The roster names another library or other witnesses.');
  }
  return roster;
}

/** Encodes the record, and wipes the secrets that the step has made for it. */
function stepTo(ceremony: Ceremony, send: Uint8Array[], fresh: Iterable<Uint8Array> = []): Step {
  const record = CEREMONY.encode(ceremony);
  for (const secret of fresh) secret.fill(0);
  return { record, send };
}

/** K1 and the seals. Pass `entropy` only to reproduce a known answer. */
export function startKey(
  use: Primitives,
  enrolment: Uint8Array,
  invitation: Invitation,
  entropy?: Uint8Array,
): Step {
  const { name, identityKey, kemKey, identitySecret, kemSecret } = ENROLMENT.decode(enrolment);
  const roster = confirmedRoster(use, invitation);
  const member = roster.members.findIndex(
    (entry) =>
      same(utf8(entry.name), name) && same(entry.identityKey, identityKey) && same(entry.kemKey, kemKey),
  );
  if (member < 0) refuse('ROSTER', "The roster lacks this device's name and keys.");

  const { run, view } = firstPosition(use, roster, invitation.counter);
  const root = withRandomness(entropy, (random) => use.hash('keygen-root', random, identitySecret, run));
  const coin = use.hash('own-coin', root);
  const seals: Uint8Array[] = [];
  const secrets = heldBy(roster, member).map((subset) => {
    if (leaderOf(subset) !== member) return EMPTY;
    const seed = use.hash('subset-seed', root, u8(subset));
    for (const recipient of membersOf(subset).slice(1)) {
      seals.push(seal(use, roster, { run, sender: member, recipient, subset }, seed, identitySecret));
    }
    return seed;
  });
  const k1 = broadcast(
    use,
    { member, identitySecret },
    { run, view },
    KINDS.K1,
    coinHash(use, run, member, coin),
  );
  const own = { member, identitySecret, kemSecret, coin, secrets, seals, broadcasts: [k1] };
  const later = { rho: EMPTY, ledImages: EMPTY, commitments: [] };
  return stepTo(
    { roster: roster.bytes, run, view, ...own, ...later },
    [k1, ...seals],
    [root, coin, ...secrets],
  );
}

function deliveryTo(use: Primitives, ceremony: Ceremony, round: number, wires: Wires): Delivery {
  const { run, view, broadcasts } = ceremony;
  if (broadcasts.length !== round) refuse('PHASE', `This device has not sent round K${round} yet.`);
  return { at: { roster: readRoster(use, ceremony.roster), run, view }, wires, own: broadcasts.at(-1) };
}

interface Outcome {
  round: Round;
  body: Uint8Array;
  changes: Partial<Ceremony>;
  fresh?: Iterable<Uint8Array>;
}

/** Reads round K`done`, and broadcasts the next. */
function advance(
  use: Primitives,
  record: Uint8Array,
  done: number,
  wires: Wires,
  compute: (ceremony: Ceremony, delivery: Delivery) => Outcome,
): Step {
  const ceremony = CEREMONY.decode(record);
  const sent = ceremony.broadcasts[done];
  if (sent) return stepTo(ceremony, [copy(sent)]);
  const { round, body, changes, fresh } = compute(ceremony, deliveryTo(use, ceremony, done, wires));
  const wire = broadcast(use, ceremony, round, KINDS.K1 + done, body);
  return stepTo(
    { ...ceremony, ...changes, view: round.view, broadcasts: [...ceremony.broadcasts, wire] },
    [wire],
    fresh,
  );
}

/** K2. `seals` are those addressed to her. */
export const revealCoin = (use: Primitives, record: Uint8Array, k1: Wires, seals: Wires): Step =>
  advance(use, record, 1, k1, (ceremony, delivery) => {
    const round = readK1(use, delivery);
    const received = unseal(use, round.roster, ceremony, seals);
    const secrets = heldBy(round.roster, ceremony.member).map(
      (subset, index) => received.get(subset) ?? ceremony.secrets[index] ?? EMPTY,
    );
    const changes = { secrets, kemSecret: EMPTY, commitments: bodiesOf(round) };
    return { round, body: ceremony.coin, changes, fresh: received.values() };
  });

/** K3. */
export const commitImages = (use: Primitives, record: Uint8Array, k2: Wires): Step =>
  advance(use, record, 2, k2, ({ member, secrets, commitments }, delivery) => {
    const round = readK2(use, delivery, commitments);
    const held = heldBy(round.roster, member);
    const shares = held.map((subset, index) =>
      use.hash64('share', round.joint, u8(subset), secrets[index] ?? EMPTY),
    );
    const packed = use.arithmetic.images(round.rho, shares);
    const images = held.map((subset, index) => ({ subset, image: piece(packed, IMAGE_BYTES, index) }));
    const body = concat(images.map(({ subset, image }) => imageHash(use, round.run, subset, image)));
    const ledImages = concat(
      images.filter(({ subset }) => leaderOf(subset) === member).map(({ image }) => image),
    );
    return {
      round,
      body,
      changes: { secrets: shares, rho: round.rho, ledImages, commitments: [] },
      fresh: shares,
    };
  });

/** K4. */
export const revealImages = (use: Primitives, record: Uint8Array, k3: Wires, receipt: Receipt): Step =>
  advance(use, record, 3, k3, ({ ledImages }, delivery) => {
    const round = readK3(use, delivery);
    checkReceipt(use, round.roster, round, receipt);
    return { round, body: ledImages, changes: { ledImages: EMPTY, commitments: round.imageHashes } };
  });

/** `share` takes the place of the enrolment and of this record. */
export function finishKey(
  use: Primitives,
  record: Uint8Array,
  k4: Wires,
): { share: Bytes; key: CommitteeKey } {
  const decoded = CEREMONY.decode(record);
  const ceremony = { ...decoded, roster: copy(decoded.roster) };
  const { member, identitySecret, secrets, rho, commitments } = ceremony;
  const key = readK4(use, deliveryTo(use, ceremony, 4, k4), rho, commitments);
  return { key, share: SHARE.encode({ key: key.bytes, member, identitySecret, shares: secrets }) };
}

export interface KeyProgress {
  run: Uint8Array;
  member: number;
  /** She has sent rounds K1 to this one. */
  round: number;
  /** To send again after a restart. */
  sent: Uint8Array[];
}

export function keyProgress(record: Uint8Array): KeyProgress {
  const { run, member, broadcasts, seals } = CEREMONY.decode(record);
  const sent = [...seals, ...broadcasts].map(copy);
  return { run: copy(run), member, round: broadcasts.length, sent };
}
