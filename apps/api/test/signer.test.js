import assert from 'node:assert/strict';
import { generateKeyPairSync, verify } from 'node:crypto';
import { test } from 'node:test';
import { lowSSigner } from '../src/ledger/signer.ts';

const HALF_ORDER = 0x7fffffff800000007fffffffffffffffde737d56d38bcf4279dce5617e3192a8n;

// One integer in 256 starts with a zero byte, so this many signatures also cover the short encodings.
test('signatures are valid DER with a low S', () => {
  const { privateKey, publicKey } = generateKeyPairSync('ec', { namedCurve: 'P-256' });
  const sign = lowSSigner(privateKey.export({ type: 'pkcs8', format: 'pem' }));
  for (let i = 0; i < 2000; i++) {
    const message = Buffer.from(`message ${i}`);
    const signature = sign(message);
    assert.ok(verify('sha256', message, publicKey, signature));
    const startOfS = 4 + signature[3] + 2;
    assert.ok(BigInt(`0x${signature.toString('hex', startOfS)}`) <= HALF_ORDER);
  }
});
