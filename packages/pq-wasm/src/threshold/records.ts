// What a member stores. Every record holds secrets, so its keeper encrypts it.
import type { Bytes } from '../liboqs-bytes.ts';
import { concat, prefixed, Reader, u32, u64, u8, VERSION } from './bytes.ts';
import { refuse } from './errors.ts';

/** Store `record` in place of the one that the step was given, durably. Only then send. */
export interface Step {
  record: Bytes;
  send: Uint8Array[];
}

interface Types {
  number: number;
  bytes: Uint8Array;
  list: Uint8Array[];
}

type Shape = Readonly<Record<string, keyof Types>>;
type Filled<Fields extends Shape> = { [Name in keyof Fields]: Types[Fields[Name]] };

interface Format<Value> {
  encode(value: Value): Bytes;
  decode(record: Uint8Array): Value;
}

function partsOf(value: Types[keyof Types]): Uint8Array[] {
  if (typeof value === 'number') return [u64(value)];
  return Array.isArray(value) ? [u32(value.length), ...prefixed(value)] : prefixed([value]);
}

function read(reader: Reader, type: keyof Types): Types[keyof Types] {
  if (type === 'number') return reader.integer(8);
  if (type === 'bytes') return reader.field();
  const list = [];
  for (let count = reader.integer(4); count > 0; count--) list.push(reader.field());
  return list;
}

/** The version, the kind, and the fields in the order given. Changing a shape needs a new version. */
function format<const Fields extends Shape>(
  kind: number,
  what: string,
  shape: Fields,
): Format<Filled<Fields>> {
  const names = Object.keys(shape) as (keyof Fields)[];
  return {
    encode: (value) => concat([u8(VERSION), u8(kind), ...names.flatMap((name) => partsOf(value[name]))]),
    decode(record) {
      const reader = new Reader(record, `record of ${what}`);
      if (reader.integer(1) !== kind) refuse('FORMAT', `The record is not of ${what}.`);
      const entries = Object.entries(shape).map(([name, type]) => [name, read(reader, type)]);
      reader.end();
      return Object.fromEntries(entries) as Filled<Fields>;
    },
  };
}

export const ENROLMENT = format(0x01, 'an enrolment', {
  name: 'bytes',
  identityKey: 'bytes',
  kemKey: 'bytes',
  identitySecret: 'bytes',
  kemSecret: 'bytes',
});

export const CEREMONY = format(0x02, 'a key generation', {
  roster: 'bytes',
  member: 'number',
  run: 'bytes',
  view: 'bytes',
  identitySecret: 'bytes',
  kemSecret: 'bytes',
  coin: 'bytes',
  // For each subset that she holds, its seed; from K3 on, its share.
  secrets: 'list',
  rho: 'bytes',
  ledImages: 'bytes',
  // The hashes that the next round opens: of coins, and later of images.
  commitments: 'list',
  seals: 'list',
  // One for each round so far.
  broadcasts: 'list',
});

export const SHARE = format(0x03, 'a share', {
  key: 'bytes',
  member: 'number',
  identitySecret: 'bytes',
  shares: 'list',
});

export const APPROVAL = format(0x04, 'an approval', {
  keyId: 'bytes',
  member: 'number',
  mu: 'bytes',
  deadline: 'number',
  // How many runs she has answered.
  answered: 'number',
  counter: 'number',
  excluded: 'number',
  seed: 'bytes',
  signers: 'number',
  view: 'bytes',
  commitments: 'list',
  // One for each round of the present run so far, or none once the approval is closed.
  broadcasts: 'list',
});

export type Ceremony = ReturnType<typeof CEREMONY.decode>;
export type Approval = ReturnType<typeof APPROVAL.decode>;
