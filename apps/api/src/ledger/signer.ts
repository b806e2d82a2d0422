import { createHash, createPrivateKey, sign } from 'node:crypto';
import { loadMlDsa } from '@rainforest/pq-wasm/ml-dsa';
import { fields } from '@rainforest/protocol/bytes';
import type { LedgerConnection } from './connection.ts';

type Signer = (message: Uint8Array) => Buffer;

const P256_ORDER = 0xffffffff00000000ffffffffffffffffbce6faada7179e84f3b9cac2fc632551n;
const DER_INTEGER = 0x02;
const DER_SEQUENCE = 0x30;

/** A hybrid identity follows its ECDSA signature with an ML-DSA one, as docs/specifications/hybrid.md specifies. */
export async function signerFor({ privateKey, mlDsaSeed }: LedgerConnection): Promise<Signer> {
  const classical = lowSSigner(privateKey);
  if (mlDsaSeed === undefined) return classical;
  const mlDsa = await loadMlDsa(65);
  const { secretKey } = mlDsa.keysFromSeed(Buffer.from(mlDsaSeed, 'base64'));
  return (message) => {
    const signed = fields('rainforest/fabric/v1/signature', createHash('sha384').update(message).digest());
    return Buffer.concat([classical(message), mlDsa.sign(signed, secretKey)]);
  };
}

/**
 * Signs with ECDSA on P-256 as Fabric wants it: in DER, and with the lower of the two valid values of S.
 * It replaces the SDK's signer, which is JavaScript and much slower.
 */
export function lowSSigner(privateKeyPem: string): Signer {
  const key = createPrivateKey(privateKeyPem);
  return (message) => {
    const raw = sign('sha256', message, { key, dsaEncoding: 'ieee-p1363' });
    const r = BigInt(`0x${raw.toString('hex', 0, 32)}`);
    const s = BigInt(`0x${raw.toString('hex', 32)}`);
    return der(DER_SEQUENCE, derInteger(r), derInteger(s > P256_ORDER / 2n ? P256_ORDER - s : s));
  };
}

function derInteger(value: bigint): Buffer {
  const length = (value.toString(2).length >> 3) + 1; // Leaves the sign bit clear.
  return der(DER_INTEGER, Buffer.from(value.toString(16).padStart(length * 2, '0'), 'hex'));
}

function der(tag: number, ...parts: Buffer[]): Buffer {
  const body = Buffer.concat(parts);
  return Buffer.concat([Buffer.of(tag, body.length), body]);
}
