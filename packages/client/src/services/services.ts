import { Enclave } from '@rainforest/protocol/channel';
import { RainforestError } from '@rainforest/protocol/errors';
import { apiKeySigner, ServiceCalls } from '@rainforest/protocol/services';
import { fetchIdentity } from '../catalogue.ts';
import type { Library } from '../library.ts';

export interface ServicesOptions {
  /** Needed to write. It never leaves this process, and it pins the library that issued it. */
  apiKey?: string;
  /** Pins the library for a caller with no API key. `Library.info` and `rainforest serve` give it. */
  fingerprint?: string;
}

/** Signatures, proofs and ciphertexts of your own, in a library's enclave. The API sees only sealed bytes. */
export class Services extends ServiceCalls {
  constructor(library: Library, options: ServicesOptions = {}) {
    let known: Record<'reader' | 'writer', Enclave> | undefined;
    const enclaves = async (): Promise<NonNullable<typeof known>> =>
      (known ??= await reach(library, options));
    super({
      reader: async () => (await enclaves()).reader,
      async writer() {
        if (options.apiKey === undefined) throw new RainforestError('FORBIDDEN', 'Writing needs an API key.');
        return (await enclaves()).writer;
      },
    });
  }
}

async function reach(
  library: Library,
  { apiKey, fingerprint }: ServicesOptions,
): Promise<Record<'reader' | 'writer', Enclave>> {
  const { server } = library;
  const identity = await fetchIdentity(server);
  if (fingerprint !== undefined && fingerprint !== identity.fingerprint) {
    throw new RainforestError('WRONG_LIBRARY', `The library at ${library.url} has another fingerprint.`);
  }
  const signer = apiKey === undefined ? undefined : await apiKeySigner(apiKey.trim(), identity.requestKey);
  return { reader: new Enclave(server, identity), writer: new Enclave(server, identity, signer) };
}
