// One request and its reply, under the keys of one encapsulation. docs/specifications/enclave.md specifies the bytes.
import { create, fromBinary, toBinary } from '@bufbuild/protobuf';
import { hkdf } from '@noble/hashes/hkdf.js';
import { sha256 } from '@noble/hashes/sha2.js';
import { concatBytes } from '@noble/hashes/utils.js';
import { type Bytes, uint64 } from '../bytes.ts';
import { RainforestError } from '../errors.ts';
import {
  type Reply,
  ReplySchema,
  RequestSchema,
  SealedReplySchema,
  SealedRequestSchema,
  SignatureAlgorithm,
} from '../gen/rainforest/enclave/v1/channel_pb.ts';
import { CHANNEL_VERSION, scoped } from './scope.ts';

export interface Signer {
  /** ML-DSA-65 if it is left out. */
  algorithm?: SignatureAlgorithm;
  publicKey: Uint8Array;
  sign(message: Uint8Array): Uint8Array;
}

/** A seed, which has a key of each algorithm. */
export interface AccountSigner extends Required<Signer> {
  /** By which the ledger says which of them her account has. */
  locator: Uint8Array;
  signWith(algorithm: SignatureAlgorithm): Promise<void>;
}

export interface EnclaveRequest {
  function: string;
  arguments: Uint8Array;
  /** 16 bytes for a write, and absent for a read. */
  actionId?: Uint8Array;
  /** Seconds since 1970 by the enclave's clock, at most ten minutes ahead. */
  expiresAt: number;
}

export interface Envelope {
  sealed: Uint8Array;
  /** Throws DAMAGED unless the enclave made the reply for this request. */
  open: (sealedReply: Uint8Array) => Promise<Reply>;
}

const SMALLEST_BUCKET = 512;
const BUCKET_STEP = 8192;
// From 128 bytes up to a step more, the padding field's tag and length always take three bytes.
const LEAST_PADDING = 128;
const PADDING_HEADER = 3;

function bucket(size: number): number {
  if (size > BUCKET_STEP) return Math.ceil(size / BUCKET_STEP) * BUCKET_STEP;
  let fitting = SMALLEST_BUCKET;
  while (fitting < size) fitting *= 2;
  return fitting;
}

function padded(request: Uint8Array): Bytes {
  const size = request.length + PADDING_HEADER;
  const padding = new Uint8Array(bucket(size + LEAST_PADDING) - size);
  return concatBytes(request, toBinary(RequestSchema, create(RequestSchema, { padding })));
}

function encodeSigned(
  libraryId: string,
  requestId: Uint8Array,
  argumentsHash: Uint8Array,
  { actionId = new Uint8Array(), ...request }: EnclaveRequest,
  signers: Signer[],
): Uint8Array {
  const expiresAt = BigInt(Math.floor(request.expiresAt));
  const parts = [request.function, actionId, argumentsHash, uint64(expiresAt), requestId];
  const message = scoped('action', libraryId, ...parts);
  const signatures = signers.map((signer) => ({
    algorithm: signer.algorithm ?? SignatureAlgorithm.ML_DSA_65,
    publicKey: signer.publicKey,
    signature: signer.sign(message),
  }));
  const signed = { arguments: request.arguments, actionId, expiresAt, signatures };
  return toBinary(RequestSchema, create(RequestSchema, signed));
}

async function openReply(key: CryptoKey, additionalData: Bytes, sealedReply: Uint8Array): Promise<Reply> {
  try {
    const { version, nonce, ciphertext } = fromBinary(SealedReplySchema, sealedReply);
    if (version !== CHANNEL_VERSION) throw new RangeError(`The reply has format version ${version}.`);
    const cipher = { name: 'AES-GCM', iv: nonce as Bytes, additionalData };
    const plaintext = await crypto.subtle.decrypt(cipher, key, ciphertext as Bytes);
    return fromBinary(ReplySchema, new Uint8Array(plaintext));
  } catch (cause) {
    throw new RainforestError('DAMAGED', "The library's reply was damaged or replaced on its way.", {
      cause,
    });
  }
}

/** An encapsulation must seal one request only, since the request's nonce is fixed. */
export async function sealEnvelope(
  libraryId: string,
  encapsulation: { ciphertext: Uint8Array; sharedSecret: Uint8Array },
  request: EnclaveRequest,
  signers: Signer[],
): Promise<Envelope> {
  const requestId = sha256(scoped('request-id', libraryId, encapsulation.ciphertext));
  const info = scoped('channel-keys', libraryId, requestId);
  const keys = hkdf(sha256, encapsulation.sharedSecret, undefined, info, 64);
  const [sendKey, receiveKey, argumentsHash] = await Promise.all([
    crypto.subtle.importKey('raw', keys.subarray(0, 32), 'AES-GCM', false, ['encrypt']),
    crypto.subtle.importKey('raw', keys.subarray(32), 'AES-GCM', false, ['decrypt']),
    crypto.subtle.digest('SHA-256', request.arguments as Bytes),
  ]);
  keys.fill(0);

  const additionalData = scoped('envelope', libraryId, request.function);
  const ciphertext = await crypto.subtle.encrypt(
    { name: 'AES-GCM', iv: new Uint8Array(12), additionalData },
    sendKey,
    padded(encodeSigned(libraryId, requestId, new Uint8Array(argumentsHash), request, signers)),
  );
  const sealed = create(SealedRequestSchema, {
    version: CHANNEL_VERSION,
    function: request.function,
    kemCiphertext: encapsulation.ciphertext,
    ciphertext: new Uint8Array(ciphertext),
  });
  return {
    sealed: toBinary(SealedRequestSchema, sealed),
    open: (sealedReply) => openReply(receiveKey, additionalData, sealedReply),
  };
}
