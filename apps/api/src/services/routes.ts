// The thesis's six routes. The controller and the OpenAPI document are both made from this table.
import type { ServiceCalls } from '@rainforest/protocol/services';
import { z } from 'zod';
import { bytes, formatVersion, level, MEANINGS } from './fields.ts';

export type RouteName = keyof ServiceCalls;

export interface Route<Name extends RouteName> {
  summary: string;
  /** It needs an API key. */
  writes: boolean;
  body: z.ZodType<Parameters<ServiceCalls[Name]>[0]>;
  answer: z.ZodType<Awaited<ReturnType<ServiceCalls[Name]>>>;
}

const sig = bytes(MEANINGS.sig);
const signer = { pk: bytes(MEANINGS.pk), ver: level, context: bytes(MEANINGS.context).optional() };
const cipherId = bytes(MEANINGS.cipherId);
const ciphertext = bytes(MEANINGS.ciphertext);
const verdict = z.object({
  valid: z.boolean().meta({ description: MEANINGS.claimHolds }),
  statement: bytes(MEANINGS.statement),
});

export const ROUTES: { [Name in RouteName]: Route<Name> } = {
  verifySig: {
    summary: 'Verifies an ML-DSA signature in the enclave.',
    writes: false,
    body: z.object({ sig, msg: bytes(MEANINGS.msg), ...signer }),
    answer: z.object({ valid: z.boolean().meta({ description: MEANINGS.signatureHolds }) }),
  },
  putVerificationResult: {
    summary: 'Verifies a signed claim in the enclave, and stores the result if it is valid.',
    writes: true,
    body: z.object({ sig, msg: bytes(MEANINGS.claim), ...signer }),
    answer: verdict,
  },
  getVerificationResult: {
    summary: 'Returns the stored result for a signature.',
    writes: false,
    body: z.object({ sig }),
    answer: verdict,
  },
  putCiphertext: {
    summary: 'Stores a TDUE ciphertext, which only the same API key can update.',
    writes: true,
    body: z.object({ ciphertext }),
    answer: z.object({ cipherId }),
  },
  getCiphertext: {
    summary: 'Returns a stored ciphertext, as last updated.',
    writes: false,
    body: z.object({ cipherId }),
    answer: z.object({ ciphertext }),
  },
  updateCipher: {
    summary: 'Moves a stored ciphertext to a new key, without decrypting it. It bears three updates.',
    writes: true,
    body: z.object({ cipherId, token: bytes(MEANINGS.token), ver: formatVersion }),
    answer: z.object({ cipherId }),
  },
};
