// Updatable encryption of book keys, as docs/specifications/tdue.md specifies it.
import { type Argument, type Core, CoreError, loadCore, withRandomness } from './core.ts';

export { CoreError } from './core.ts';

/** In bytes. Coins, entropy and the arrivals key have the size of a seed; `capacity` is the longest message. */
export const TDUE_SIZES = {
  seed: 32,
  keyId: 32,
  publicKey: 580_612,
  shelf: 622_116,
  token: 1_376_324,
  capacity: 33_276,
} as const;

/** How many updates a shelf bears before it must be decrypted and encrypted afresh. */
export const TDUE_MAX_HOPS = 3;

const FAILURES = {
  VERSION: 'The TDUE format version is unknown.',
  FORMAT: 'A TDUE seed, key, shelf or token is malformed.',
  TOO_LONG: `A shelf holds at most ${TDUE_SIZES.capacity} bytes.`,
  DECRYPT: 'The seed does not open the shelf.',
  SEED: "The seed's trapdoor is too long to make a token.",
  NOT_SHORT: 'A row of the token is too long.',
  WRONG_KEY: 'The token is for another key.',
  RELATION: 'The token does not lead to the key that it names.',
  WORN: 'The shelf must be refreshed, as it bears no more updates.',
};

type Bytes = Uint8Array<ArrayBuffer>;

/** A refusal is a CoreError whose `code` is the specification's name for it, such as `DECRYPT`. */
export interface Tdue {
  publicKey(seed: Uint8Array): Bytes;
  keyId(publicKey: Uint8Array): Bytes;
  /** The symmetric key that wraps a new book's key until the next rotation shelves it. */
  arrivalsKey(seed: Uint8Array): Bytes;
  /** Pass `coins` only to reproduce a known answer. */
  encrypt(publicKey: Uint8Array, message: Uint8Array, coins?: Uint8Array): Bytes;
  /** Decrypt only shelves that the ledger vouches for: whether a crafted one opens reveals the key. */
  decrypt(seed: Uint8Array, shelf: Uint8Array): Bytes;
  /** Checks a shelf's whole encoding, and tells which key it is under and how often it was updated. */
  inspect(shelf: Uint8Array): { keyId: Bytes; hops: number };
  /** The next month's seed and the only token that leads to it. Pass `entropy` only to reproduce a known answer. */
  rotate(oldSeed: Uint8Array, entropy?: Uint8Array): { seed: Bytes; token: Bytes };
  /** Checks a token, and returns the public key that it leads to. It does not show who made the token. */
  accept(publicKey: Uint8Array, token: Uint8Array): Bytes;
  /** Moves a shelf to the new key of an accepted token. The same arguments always give the same bytes. */
  update(newPublicKey: Uint8Array, token: Uint8Array, shelfId: number, shelf: Uint8Array): Bytes;
}

let loaded: Promise<Tdue> | undefined;

/** Compiles the WebAssembly module on first use. */
export function loadTdue(): Promise<Tdue> {
  return (loaded ??= import('../dist/tdue.js').then((module) => instantiateTdue(module.default)));
}

/** For a build of the module other than the one that ships. */
export async function instantiateTdue(base64: string): Promise<Tdue> {
  const core = await loadCore(base64, FAILURES);
  core.call('tdue_init');
  return bind(core);
}

/** An input and its length. One byte too many is enough for the core to refuse it, so no more is copied. */
function input(bytes: Uint8Array, kind: keyof typeof TDUE_SIZES): [Uint8Array, number] {
  if (!(bytes instanceof Uint8Array)) throw new TypeError('TDUE takes its inputs as Uint8Array.');
  const bounded = bytes.subarray(0, TDUE_SIZES[kind] + 1);
  return [bounded, bounded.length];
}

const output = (kind: keyof typeof TDUE_SIZES): { output: number } => ({ output: TDUE_SIZES[kind] });

function bind(core: Core): Tdue {
  const run = <const Arguments extends readonly Argument[]>(name: string, ...args: Arguments) =>
    core.call<[...Arguments, { workspace: number }]>(name, ...args, {
      workspace: core.value(`${name}_workspace`),
    });

  return {
    publicKey: (seed) => run('tdue_public_key', output('publicKey'), ...input(seed, 'seed'))[0],

    keyId: (publicKey) => core.call('tdue_key_id', output('keyId'), ...input(publicKey, 'publicKey'))[0],

    arrivalsKey: (seed) => core.call('tdue_arrivals_key', output('seed'), ...input(seed, 'seed'))[0],

    encrypt(publicKey, message, coins) {
      const inputs = [...input(publicKey, 'publicKey'), ...input(message, 'capacity')] as const;
      return withRandomness(
        coins,
        (bytes) => run('tdue_encrypt', output('shelf'), ...inputs, ...input(bytes, 'seed'))[0],
      );
    },

    decrypt(seed, shelf) {
      const inputs = [...input(seed, 'seed'), ...input(shelf, 'shelf')] as const;
      const [padded, size] = run('tdue_decrypt', output('capacity'), { output: 4 }, ...inputs);
      const message = padded.slice(0, new DataView(size.buffer).getUint32(0, true));
      padded.fill(0);
      return message;
    },

    inspect(shelf) {
      const [keyId, hops] = core.call(
        'tdue_inspect',
        output('keyId'),
        { output: 1 },
        ...input(shelf, 'shelf'),
      );
      return { keyId, hops: new DataView(hops.buffer).getUint8(0) };
    },

    rotate: (oldSeed, entropy) =>
      withRandomness(entropy, (bytes) => {
        const inputs = [...input(oldSeed, 'seed'), ...input(bytes, 'seed')] as const;
        const [seed, token] = run('tdue_rotate', output('seed'), output('token'), ...inputs);
        return { seed, token };
      }),

    accept: (publicKey, token) =>
      run('tdue_accept', output('publicKey'), ...input(publicKey, 'publicKey'), ...input(token, 'token'))[0],

    update(newPublicKey, token, shelfId, shelf) {
      if (shelfId !== shelfId >>> 0)
        throw new CoreError('FORMAT', 'A shelf id is an integer from 0 to 2^32 - 1.');
      const rotation = [...input(newPublicKey, 'publicKey'), ...input(token, 'token')] as const;
      return run('tdue_update', output('shelf'), ...rotation, shelfId, ...input(shelf, 'shelf'))[0];
    },
  };
}
