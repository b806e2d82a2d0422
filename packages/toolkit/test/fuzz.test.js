// Every parser of a key file, a statement or a claim.
import { fuzz } from '@rainforest/protocol/testing';
import { readPrivateKey, readPublicKey } from '../src/key-files.ts';
import * as toolkit from '../src/toolkit.ts';

const { privateKey, publicKey } = await toolkit.keygen('ML-DSA-44');
fuzz('private keys', [privateKey], (text) => readPrivateKey('key', text));
fuzz('public keys', [publicKey], (text) => readPublicKey('key', text));
const STATEMENTS = [
  { kind: 'lwe', label: 'a', modulus: 97, secretBound: 2, errorBound: 1, matrix: [[10, 20]], target: [1] },
  {
    kind: 'r1cs',
    label: 'a',
    modulus: 701,
    inputs: { y: 49 },
    private: ['x'],
    constraints: [{ a: { x: 1 }, b: { x: 1 }, c: { y: 1 } }],
  },
];
fuzz(
  'statements',
  STATEMENTS.map((statement) => JSON.stringify(statement)),
  async (text) => toolkit.hashStatement(await new Response(text).json().catch(() => null)),
  3000,
);
fuzz('claims', [(await toolkit.prove(STATEMENTS[1], { x: 7 })).claim], toolkit.verifyClaim, 60);
