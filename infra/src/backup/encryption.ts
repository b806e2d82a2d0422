// A backup is an age file under a passphrase, or the toolkit's encrypted file to a public key.
import { open } from 'node:fs/promises';
import { Readable } from 'node:stream';
import { RainforestError } from '@rainforest/protocol/errors';
import { decryptStream, encryptStream } from '@rainforest/toolkit';
import { ENCRYPTED_FILE_START } from '@rainforest/toolkit/formats';
import { Decrypter, Encrypter } from 'age-encryption';

const AGE_START = 'age-encryption.org/v1\n';

export type Pieces = AsyncIterable<Uint8Array>;
/** Keys are in PEM. */
export type Protection = { passphrase: string } | { publicKey: string };
/** The passphrase is asked for only if the backup has one. */
export type Secret = { askPassphrase: () => Promise<string> } | { privateKey: string };

export const damaged = (file: string): RainforestError =>
  new RainforestError('DAMAGED', `${file} is damaged or incomplete.`);

/** Keyboards compose one letter in different ways. */
function normalised(passphrase: string): string {
  if (!passphrase) throw new RainforestError('BAD_INPUT', 'The passphrase is empty.');
  return passphrase.normalize('NFKC');
}

const toWeb = (pieces: Pieces): ReadableStream<Uint8Array> =>
  Readable.toWeb(Readable.from(pieces, { objectMode: false })) as ReadableStream<Uint8Array>;

export async function encrypt(plain: Pieces, protection: Protection): Promise<Pieces> {
  if ('publicKey' in protection) return encryptStream(protection.publicKey, plain);
  const encrypter = new Encrypter();
  encrypter.setPassphrase(normalised(protection.passphrase));
  return encrypter.encrypt(toWeb(plain));
}

export async function decrypt(file: string, secret: Secret): Promise<Pieces> {
  const handle = await open(file);
  const contents = (): Pieces => handle.createReadStream({ start: 0 });
  const refusal = (why: string): RainforestError => new RainforestError('BAD_INPUT', `${file} ${why}.`);
  try {
    const start = (await handle.read({ position: 0 })).buffer.toString('latin1');
    if (start.startsWith(ENCRYPTED_FILE_START)) {
      if ('privateKey' in secret) return await decryptStream(secret.privateKey, contents());
      throw refusal('is encrypted to a public key, and has no passphrase. Name the private key with --key');
    }
    if (!start.startsWith(AGE_START)) throw refusal('is not a Rainforest backup');
    if ('privateKey' in secret) throw refusal('has a passphrase, and no key opens it. Leave out --key');
    return await decryptAge(file, await secret.askPassphrase(), contents);
  } catch (error) {
    await handle.close();
    throw error;
  }
}

export async function decryptAge(file: string, passphrase: string, contents: () => Pieces): Promise<Pieces> {
  const decrypter = new Decrypter();
  decrypter.addPassphrase(normalised(passphrase));
  try {
    return await decrypter.decrypt(toWeb(contents()));
  } catch (error) {
    if (!String(error).includes('no identity matched')) throw damaged(file);
    throw new RainforestError('WRONG_PASSPHRASE', 'The passphrase does not open this backup.');
  }
}
