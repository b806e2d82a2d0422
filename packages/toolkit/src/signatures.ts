import { loadScheme } from '@rainforest/pq-wasm/schemes';
import { Max } from '@rainforest/protocol/limits';
import type { SignedMessage } from '@rainforest/protocol/services';
import { type Algorithm, SERVICE_LEVELS, type SignatureAlgorithm } from './algorithms.ts';
import { badInput, checkBytes } from './checks.ts';
import { type IssuerOption, keyFiles } from './key-tools.ts';

const MAX_SIGNED_BYTES = 64 * 2 ** 20;

export interface SigningOptions {
  /** Up to 255 bytes that name the purpose. A signature holds only with the same context. Falcon takes none. */
  context?: Uint8Array;
}

/** The services verify ML-DSA alone. For another algorithm `ver` is 0, which they refuse. */
export interface Signed extends SignedMessage {
  algorithm: SignatureAlgorithm;
}

function checkSigned(message: Uint8Array, context: Uint8Array | undefined): void {
  checkBytes('message', message, MAX_SIGNED_BYTES);
  if (context !== undefined) checkBytes('context', context, Max.CONTEXT_BYTES);
}

function checkContextFits({ family }: Algorithm, context: Uint8Array | undefined): void {
  if (family === 'Falcon' && context?.length)
    throw badInput('context', 'must be empty, since Falcon has no contexts. Put the purpose in the message');
}

/** The result holds the signature as `sig`, and is what `Services.verifySig` and `putVerificationResult` take. */
export async function sign(
  privateKey: string,
  message: Uint8Array,
  { context }: SigningOptions = {},
): Promise<Signed> {
  checkSigned(message, context);
  const files = await keyFiles();
  const key = await files.readPrivateKey('privateKey', privateKey);
  const algorithm = files.checkUse('privateKey', key, 'sign');
  checkContextFits(algorithm, context);
  const sig = (await loadScheme(algorithm.name)).sign(message, key.secretKey, { context });
  key.secretKey.fill(0);
  const ver = (SERVICE_LEVELS[algorithm.name] ?? 0) as SignedMessage['ver'];
  // The copy shares no buffer with the private key's file.
  const pk = Uint8Array.from(key.publicKey);
  return { sig, msg: message, pk, ver, algorithm: algorithm.name, ...(context && { context }) };
}

/** The key may be a certificate. A signature of the wrong length is refused, and any other that does not hold is false. */
export async function verify(
  publicKey: string,
  message: Uint8Array,
  signature: Uint8Array,
  { context, issuer }: SigningOptions & IssuerOption = {},
): Promise<boolean> {
  checkSigned(message, context);
  const files = await keyFiles();
  const key = await files.readPublicKey('publicKey', publicKey, issuer);
  const algorithm = files.checkUse('publicKey', key, 'sign');
  checkContextFits(algorithm, context);
  const { length } = checkBytes('signature', signature);
  const [size, varies] = [algorithm.sizes.signature, algorithm.family === 'Falcon'];
  if (varies ? length > size : length !== size)
    throw badInput(
      'signature',
      `has ${length} bytes, but one of ${algorithm.name} has ${varies ? 'at most ' : ''}${size}`,
    );
  return (await loadScheme(algorithm.name)).verify(message, signature, key.publicKey, { context });
}
