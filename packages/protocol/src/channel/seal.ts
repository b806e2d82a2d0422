import { loadMlKem768 } from '@rainforest/pq-wasm/ml-kem';
import { RainforestError } from '../errors.ts';
import { Max } from '../limits.ts';
import { type EnclaveRequest, type Envelope, sealEnvelope, type Signer } from './envelope.ts';

export type { EnclaveRequest, Envelope, Signer };

/** Signs a request and encrypts it to the enclave. Each call makes a new request, with an id of its own. */
export async function sealRequest(
  enclave: { libraryId: string; requestKey: Uint8Array },
  request: EnclaveRequest,
  signers: Signer[],
): Promise<Envelope> {
  if (request.arguments.length > Max.ARGUMENT_BYTES) {
    throw new RainforestError('TOO_LARGE', 'A request to the library may hold at most 4 MiB.');
  }
  const encapsulation = (await loadMlKem768()).encapsulate(enclave.requestKey);
  try {
    return await sealEnvelope(enclave.libraryId, encapsulation, request, signers);
  } finally {
    encapsulation.sharedSecret.fill(0);
  }
}
