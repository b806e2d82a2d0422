// Updatable encryption under a key of your own. A token moves a ciphertext to a new key without decrypting it.
import { concatBytes } from '@noble/hashes/utils.js';
import { CoreError, loadTdue, TDUE_MAX_HOPS, TDUE_SIZES } from '@rainforest/pq-wasm/tdue';
import { randomBytes, sameBytes } from '@rainforest/protocol/bytes';
import { RainforestError } from '@rainforest/protocol/errors';
import { badInput, checkBytes } from './checks.ts';
import { readPem, writePem } from './pem.ts';

export interface Keys {
  /** PEM. */
  privateKey: string;
  publicKey: Uint8Array;
}

export interface Token {
  /** What `Services.updateCipher` takes: the old public key, then the token proper. */
  token: Uint8Array;
  /** Store these before the token leaves your hands. Nothing else opens what it updates. */
  newKeys: Keys;
}

const LABEL = 'RAINFOREST TDUE PRIVATE KEY';
const KEY_VERSION = 1;
const SIZES = {
  publicKey: TDUE_SIZES.publicKey,
  ciphertext: TDUE_SIZES.shelf,
  token: TDUE_SIZES.publicKey + TDUE_SIZES.token,
};

async function keysOf(seed: Uint8Array): Promise<Keys> {
  const privateKey = writePem(LABEL, concatBytes(Uint8Array.of(KEY_VERSION), seed));
  return { privateKey, publicKey: (await loadTdue()).publicKey(seed) };
}

function seedOf(privateKey: string): Uint8Array {
  const key = readPem('privateKey', privateKey, LABEL);
  if (key[0] !== KEY_VERSION) throw badInput('privateKey', 'has an unknown version');
  if (key.length !== 1 + TDUE_SIZES.seed) throw badInput('privateKey', 'is damaged');
  return key.subarray(1);
}

/** Runs the step that decodes one argument, and blames that argument for a refusal. */
function decoding<Result>(field: keyof typeof SIZES, bytes: Uint8Array, step: () => Result): Result {
  if (checkBytes(field, bytes).length !== SIZES[field]) {
    throw badInput(
      field,
      `must have ${SIZES[field].toLocaleString('en')} bytes, not ${bytes.length.toLocaleString('en')}`,
    );
  }
  try {
    return step();
  } catch (error) {
    if (!(error instanceof CoreError)) throw error;
    throw badInput(field, error.code === 'VERSION' ? 'has an unknown version' : 'is damaged', error);
  }
}

export function keygen(): Promise<Keys> {
  return keysOf(randomBytes(TDUE_SIZES.seed));
}

/** The message has at most 33,276 bytes. Anyone can alter a ciphertext, so encrypt a key to your data, or sign. */
export async function encrypt(publicKey: Uint8Array, message: Uint8Array): Promise<Uint8Array> {
  checkBytes('message', message, TDUE_SIZES.capacity);
  const tdue = await loadTdue();
  return decoding('publicKey', publicKey, () => tdue.encrypt(publicKey, message));
}

/** Never tell others whether a ciphertext of their making decrypts: enough such answers reveal the key. */
export async function decrypt(privateKey: string, ciphertext: Uint8Array): Promise<Uint8Array> {
  const [seed, tdue] = [seedOf(privateKey), await loadTdue()];
  const { keyId } = decoding('ciphertext', ciphertext, () => tdue.inspect(ciphertext));
  try {
    return tdue.decrypt(seed, ciphertext);
  } catch (cause) {
    if (!sameBytes(keyId, tdue.keyId(tdue.publicKey(seed)))) {
      throw badInput('privateKey', 'is not the key that the ciphertext is under');
    }
    throw new RainforestError('DAMAGED', '`ciphertext` has been altered, and does not decrypt.', { cause });
  }
}

/** Makes a fresh key, and the one token that leads to it from this key. */
export async function token(privateKey: string): Promise<Token> {
  const [seed, tdue] = [seedOf(privateKey), await loadTdue()];
  const next = tdue.rotate(seed);
  return { token: concatBytes(tdue.publicKey(seed), next.token), newKeys: await keysOf(next.seed) };
}

/** Gives the same bytes as `Services.updateCipher` stores. It needs no secret. */
export async function update(ciphertext: Uint8Array, token: Uint8Array): Promise<Uint8Array> {
  const tdue = await loadTdue();
  const { keyId, hops } = decoding('ciphertext', ciphertext, () => tdue.inspect(ciphertext));
  const { oldKey, proper, newKey } = decoding('token', token, () => {
    const [oldKey, proper] = [token.subarray(0, SIZES.publicKey), token.subarray(SIZES.publicKey)];
    return { oldKey, proper, newKey: tdue.accept(oldKey, proper) };
  });
  if (!sameBytes(keyId, tdue.keyId(oldKey)))
    throw badInput('token', 'is for another key than the ciphertext is under');
  if (hops === TDUE_MAX_HOPS) {
    throw badInput(
      'ciphertext',
      `has been updated ${hops} times, and must now be decrypted and encrypted afresh`,
    );
  }
  return tdue.update(newKey, proper, 0, ciphertext);
}
