// Encrypting to the public key of any KEM.
import { loadScheme } from '@rainforest/pq-wasm/schemes';
import { sameBytes } from '@rainforest/protocol/bytes';
import { badInput, checkBytes, quoted } from './checks.ts';
import { chunkKey, damagedFile, openChunks, readHeader, writeFile } from './encrypted-file.ts';
import { fingerprintOf, type IssuerOption, keyFiles } from './key-tools.ts';
import { PieceReader, type Pieces } from './piece-reader.ts';

async function* closing(reader: PieceReader, key: Uint8Array, pieces: Pieces): AsyncGenerator<Uint8Array> {
  try {
    yield* pieces;
  } finally {
    key.fill(0);
    await reader.close();
  }
}

/** Checks the key, which may be a certificate, and then gives the encrypted file piece by piece. */
export async function encryptStream(
  publicKey: string,
  message: Pieces,
  { issuer }: IssuerOption = {},
): Promise<AsyncIterable<Uint8Array>> {
  const files = await keyFiles();
  const recipient = await files.readPublicKey('publicKey', publicKey, issuer);
  const { name } = files.checkUse('publicKey', recipient, 'encrypt');
  const { ciphertext, sharedSecret } = (await loadScheme(name)).encapsulate(recipient.publicKey);
  const header = { algorithm: name, fingerprint: fingerprintOf(recipient), capsule: ciphertext };
  const [key, reader] = [chunkKey(sharedSecret, header), new PieceReader('message', message)];
  sharedSecret.fill(0);
  return closing(reader, key, writeFile(header, key, reader));
}

async function unlock(privateKey: string, reader: PieceReader): Promise<Uint8Array> {
  const files = await keyFiles();
  const owner = await files.readPrivateKey('privateKey', privateKey);
  const { name } = files.checkUse('privateKey', owner, 'encrypt');
  const [header, kem] = [await readHeader(reader), await loadScheme(name)];
  if (header.algorithm !== name || !sameBytes(header.fingerprint, fingerprintOf(owner))) {
    const needed = header.algorithm === name ? `another ${name} key` : `a key of ${quoted(header.algorithm)}`;
    throw badInput('privateKey', `is the wrong key: the file is encrypted to ${needed}`);
  }
  let sharedSecret;
  try {
    sharedSecret = kem.decapsulate(header.capsule, owner.secretKey);
    return chunkKey(sharedSecret, header);
  } catch {
    throw damagedFile('its header has been altered');
  } finally {
    owner.secretKey.fill(0);
    sharedSecret?.fill(0);
  }
}

/**
 * Checks the key against the file's header, and then gives the message piece by piece. Each piece is authentic,
 * but the message is whole only if the iteration ends with no error.
 */
export async function decryptStream(
  privateKey: string,
  ciphertext: Pieces,
): Promise<AsyncIterable<Uint8Array>> {
  const reader = new PieceReader('ciphertext', ciphertext);
  try {
    const key = await unlock(privateKey, reader);
    return closing(reader, key, openChunks(key, reader));
  } catch (error) {
    await reader.close();
    throw error;
  }
}

async function joined(pieces: AsyncIterable<Uint8Array>): Promise<Uint8Array> {
  const all = [];
  for await (const piece of pieces) all.push(piece);
  const whole = new Uint8Array(all.reduce((sum, { length }) => sum + length, 0));
  let filled = 0;
  for (const piece of all) {
    whole.set(piece, filled);
    filled += piece.length;
  }
  return whole;
}

export async function encrypt(
  publicKey: string,
  message: Uint8Array,
  options?: IssuerOption,
): Promise<Uint8Array> {
  return joined(await encryptStream(publicKey, [checkBytes('message', message)], options));
}

export async function decrypt(privateKey: string, ciphertext: Uint8Array): Promise<Uint8Array> {
  return joined(await decryptStream(privateKey, [checkBytes('ciphertext', ciphertext)]));
}
