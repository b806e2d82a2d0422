import { withRandomness } from '../core.ts';
import type { Bytes } from '../liboqs-bytes.ts';
import { PUBLIC_KEY_BYTES, withSecret } from './arithmetic.ts';
import { concat, distinct, HASH_BYTES, Reader, u32, u8, utf8, VERSION } from './bytes.ts';
import { Misbehaviour, refuse } from './errors.ts';
import type { Primitives } from './primitives.ts';
import { type Witnesses, witnessesHash } from './receipts.ts';
import { ENROLMENT } from './records.ts';

export interface Member {
  name: string;
  identityKey: Uint8Array;
  kemKey: Uint8Array;
}

export interface RosterDraft {
  /** 32 bytes that no other library has. */
  library: Uint8Array;
  witnesses: Witnesses;
  /** 1 for a library's first committee. */
  epoch: number;
  t: number;
  members: readonly Member[];
}

export interface Roster {
  bytes: Uint8Array;
  fingerprint: Uint8Array;
  library: Uint8Array;
  witnessesHash: Uint8Array;
  epoch: number;
  t: number;
  n: number;
  members: readonly Member[];
}

const MAX_NAME_BYTES = 255;
const KEM_MODULUS = 3329;
const KEM_COEFFICIENT_BYTES = 1152;

/** The modulus check of FIPS 203, section 7.2. */
function isKemKey(key: Uint8Array): boolean {
  const view = new DataView(key.buffer, key.byteOffset, key.length);
  for (let at = 0; at < KEM_COEFFICIENT_BYTES; at += 3) {
    const pair = view.getUint32(at, true);
    if ((pair & 0xfff) >= KEM_MODULUS || ((pair >> 12) & 0xfff) >= KEM_MODULUS) return false;
  }
  return true;
}

/** Names are shown beside the fingerprint and in blame, so none may rearrange the text around it. */
function nameOf(bytes: Uint8Array): string {
  const name = new TextDecoder('utf-8', { ignoreBOM: true }).decode(bytes);
  if (bytes.length === 0 || bytes.length > MAX_NAME_BYTES || /[\p{Cc}\p{Bidi_Control}\uFFFD]/u.test(name)) {
    refuse('ROSTER', `A name is 1 to ${MAX_NAME_BYTES} bytes of UTF-8, with no control characters.`);
  }
  return name;
}

/** New keys for one roster. Pass `entropy` only to reproduce a known answer. */
export function enrol(
  use: Primitives,
  name: string,
  entropy?: Uint8Array,
): { member: Member; record: Bytes } {
  const nameBytes = utf8(name);
  nameOf(nameBytes);
  return withRandomness(entropy, (random) => {
    const identity = withSecret(use.hash('identity-key', random), (seed) => use.mlDsa44.keysFromSeed(seed));
    const kem = withSecret(use.hash64('kem-key', random), (seed) => use.mlKem.keysFromSeed(seed));
    const keys = { identityKey: identity.publicKey, kemKey: kem.encapsulationKey };
    const secrets = { identitySecret: identity.secretKey, kemSecret: kem.decapsulationKey };
    const record = ENROLMENT.encode({ name: nameBytes, ...keys, ...secrets });
    for (const secret of Object.values(secrets)) secret.fill(0);
    return { member: { name, ...keys }, record };
  });
}

/** The entry that an enrolment's keys belong to. */
export function enrolledAs(enrolment: Uint8Array): Member {
  const { name, identityKey, kemKey } = ENROLMENT.decode(enrolment);
  return { name: nameOf(name), identityKey, kemKey };
}

export function readRoster(use: Primitives, bytes: Uint8Array): Roster {
  const reader = new Reader(bytes, 'roster');
  const [library, witnesses] = [reader.take(HASH_BYTES), reader.take(HASH_BYTES)];
  const [epoch, t, n] = [reader.integer(4), reader.integer(1), reader.integer(1)];
  if (use.arithmetic.instances(t, n) === 0) refuse('ROSTER', 'A committee is t of n, with 2 ≤ t ≤ n ≤ 6.');
  if (epoch === 0) refuse('ROSTER', 'Epochs start at 1.');
  const members = Array.from({ length: n }, () => ({
    name: nameOf(reader.take(reader.integer(1))),
    identityKey: reader.take(PUBLIC_KEY_BYTES),
    kemKey: reader.take(use.mlKem.sizes.encapsulationKey),
  }));
  reader.end();
  const keys = members.flatMap(({ identityKey, kemKey }) => [identityKey, kemKey]);
  if (new Set(members.map(({ name }) => name)).size < n || !distinct(keys)) {
    refuse('ROSTER', 'Two members have the same name or key.');
  }
  if (!members.every(({ kemKey }) => isKemKey(kemKey))) refuse('ROSTER', 'An ML-KEM key is invalid.');
  const fingerprint = use.hash('roster', bytes);
  return { bytes, fingerprint, library, witnessesHash: witnesses, epoch, t, n, members };
}

export function makeRoster(use: Primitives, { library, witnesses, epoch, t, members }: RosterDraft): Roster {
  const sized = ({ identityKey, kemKey }: Member): boolean =>
    identityKey.length === PUBLIC_KEY_BYTES && kemKey.length === use.mlKem.sizes.encapsulationKey;
  if (library.length !== HASH_BYTES || !members.every(sized)) {
    refuse('ROSTER', "The library's id or a member's key has the wrong length.");
  }
  const head = [u8(VERSION), library, witnessesHash(use, witnesses), u32(epoch), u8(t), u8(members.length)];
  const entries = members.flatMap(({ name, identityKey, kemKey }) => {
    const nameBytes = utf8(name);
    nameOf(nameBytes);
    return [u8(nameBytes.length), nameBytes, identityKey, kemKey];
  });
  return readRoster(use, concat([...head, ...entries]));
}

export const memberOf = (roster: Roster, number: number): Member =>
  roster.members[number] ?? refuse('ENVELOPE', `The roster has no member ${number}.`);

export function blame(roster: Roster, member: number, fault: string): never {
  throw new Misbehaviour(member, memberOf(roster, member).name, fault);
}
