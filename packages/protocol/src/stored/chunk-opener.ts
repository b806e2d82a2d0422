// AES-256-GCM for the many small chunks of a body.
import { damaged, decrypt, importKey, TAG_SIZE, type GcmInput } from '../symmetric.ts';

type OpenChunk = (input: Required<GcmInput>, sealed: Uint8Array) => Promise<Uint8Array>;

/** What is used of `node:crypto`, whose types the SDK does without. */
interface NodeCrypto {
  createSecretKey(key: Uint8Array): object;
  createDecipheriv(
    name: string,
    key: object,
    iv: Uint8Array,
    options: { authTagLength: number },
  ): Record<'setAAD' | 'setAuthTag' | 'update', (bytes: Uint8Array) => Uint8Array> & { final(): unknown };
}

const host = globalThis as { process?: { getBuiltinModule?: (name: string) => unknown } };

/** Node's WebCrypto copies each chunk and hands it to another thread, which costs more than decrypting it. */
export async function chunkOpener(bookKey: Uint8Array, what: string): Promise<OpenChunk> {
  const node = host.process?.getBuiltinModule?.('node:crypto') as NodeCrypto | undefined;
  if (!node) {
    const key = await importKey(bookKey);
    return (input, sealed) => decrypt(key, input, sealed, what);
  }
  const key = node.createSecretKey(bookKey);
  return ({ iv, additionalData }, sealed) => {
    try {
      const decipher = node.createDecipheriv('aes-256-gcm', key, iv, { authTagLength: TAG_SIZE });
      decipher.setAAD(additionalData);
      decipher.setAuthTag(sealed.subarray(-TAG_SIZE));
      const chunk = decipher.update(sealed.subarray(0, -TAG_SIZE));
      decipher.final();
      return Promise.resolve(chunk);
    } catch {
      return Promise.reject(damaged(what));
    }
  };
}
