// A leader sends a subset's seed to each other holder in a seal.
import type { Bytes } from '../liboqs-bytes.ts';
import { withSecret } from './arithmetic.ts';
import { concat, HASH_BYTES } from './bytes.ts';
import { type Envelope, KINDS, openEnvelope, signEnvelope } from './envelopes.ts';
import { refuse } from './errors.ts';
import type { Primitives } from './primitives.ts';
import type { Ceremony } from './records.ts';
import { blame, memberOf, type Roster } from './roster.ts';
import { heldBy, leaderOf } from './sets.ts';

type Route = Pick<Envelope, 'run' | 'sender' | 'recipient' | 'subset'>;

/** Wipes the shared secret. */
function padded(
  use: Primitives,
  seed: Uint8Array,
  route: Route,
  ciphertext: Uint8Array,
  shared: Uint8Array,
): Bytes {
  const address = Uint8Array.of(route.sender, route.recipient, route.subset);
  const pad = withSecret(shared, () => use.hash('seal', route.run, address, ciphertext, shared));
  return withSecret(pad, () => pad.map((byte, at) => byte ^ (seed[at] ?? 0)));
}

export function seal(
  use: Primitives,
  roster: Roster,
  route: Route,
  seed: Uint8Array,
  identitySecret: Uint8Array,
): Bytes {
  const { ciphertext, sharedSecret } = use.mlKem.encapsulate(memberOf(roster, route.recipient).kemKey);
  const body = concat([ciphertext, padded(use, seed, route, ciphertext, sharedSecret)]);
  return signEnvelope(use, { ...route, kind: KINDS.SEAL, view: route.run, body }, identitySecret);
}

/** The seed of each subset that a member holds but does not lead. */
export function unseal(
  use: Primitives,
  roster: Roster,
  { run, member, kemSecret }: Ceremony,
  wires: readonly Uint8Array[],
): Map<number, Bytes> {
  const awaited = heldBy(roster, member).filter((subset) => leaderOf(subset) !== member);
  if (wires.length !== awaited.length)
    refuse('ROUND', `This member takes ${awaited.length} seals, not ${wires.length}.`);
  const seals = wires.map((wire) => openEnvelope(use, { roster, run, view: run }, KINDS.SEAL, wire));
  const size = use.mlKem.sizes.ciphertext;
  for (const { sender, recipient, subset, body } of seals) {
    if (recipient !== member) refuse('ENVELOPE', 'The seal is for another member.');
    if (!awaited.includes(subset) || leaderOf(subset) !== sender || body.length !== size + HASH_BYTES) {
      blame(roster, sender, 'a malformed seal');
    }
  }
  if (new Set(seals.map(({ subset }) => subset)).size < seals.length) refuse('ROUND', 'A seal is repeated.');
  return new Map(
    seals.map((opened) => {
      const ciphertext = opened.body.subarray(0, size);
      const shared = use.mlKem.decapsulate(ciphertext, kemSecret);
      return [opened.subset, padded(use, opened.body.subarray(size), opened, ciphertext, shared)];
    }),
  );
}
