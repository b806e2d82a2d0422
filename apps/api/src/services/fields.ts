// The fields of the plain services: what each means, and how it is read from JSON.
import { RainforestError } from '@rainforest/protocol/errors';
import { z } from 'zod';
import { decodeBase64 } from '../graphql/base64.ts';

export const MEANINGS = {
  sig: 'An ML-DSA signature: 2,420, 3,309 or 4,627 bytes.',
  msg: 'What was signed: at most 4,000,000 bytes.',
  claim: 'What was signed: an LWE or R1CS statement with its proof, as `rainforest prove` writes it.',
  pk: 'The raw public key of FIPS 204: 1,312, 1,952 or 2,592 bytes.',
  level: 'The level of ML-DSA, as 44, 65 or 87 or as 2, 3 or 5.',
  context: 'The context string of FIPS 204: at most 255 bytes, and empty by default.',
  signatureHolds: 'Whether the signature verifies.',
  claimHolds: 'Whether both the signature and the proof hold. Only then is the result stored.',
  statement: 'The SHA-256 of the claim without its proof.',
  ciphertext: 'A TDUE ciphertext: 622,116 bytes.',
  cipherId: 'The SHA-256 of the ciphertext as it was first stored.',
  token: 'The old public key and then the token, as `rainforest tdue token` writes them: 1,956,936 bytes.',
  format: 'The version of the TDUE format: 1.',
};

const LEVELS = { 2: 44, 3: 65, 5: 87, 44: 44, 65: 65, 87: 87 } as const;

const complaint = (rule: string) => ({
  error: ({ input }: { input?: unknown }): string => (input === undefined ? 'is missing' : `must be ${rule}`),
});

export function bytes(description: string): z.ZodType<Uint8Array, string> {
  const rule = complaint('a string in standard, padded base64');
  const text = z
    .string(rule)
    .meta({ description, contentEncoding: 'base64', pattern: '^[A-Za-z0-9+/]*={0,2}$' });
  return z.codec(text, z.custom<Uint8Array>(Boolean, { error: rule.error({ input: '' }) }), {
    decode: (value) => decodeBase64(value) as Uint8Array,
    encode: (value) => Buffer.from(value).toString('base64'),
  });
}

/** One of some numbers, which may also be written as strings. */
function numberAmong(numbers: number[], description: string): z.ZodType<number | string, number | string> {
  const rule = complaint(new Intl.ListFormat('en-GB', { type: 'disjunction' }).format(numbers.map(String)));
  return z.literal([...numbers, ...numbers.map(String)], rule).meta({ description });
}

export const level = numberAmong([44, 65, 87, 2, 3, 5], MEANINGS.level).transform(
  (value) => LEVELS[value as keyof typeof LEVELS],
);

export const formatVersion = numberAmong([1], MEANINGS.format);

/** `name` is for a value that is not inside an object. */
export function parse<Value>(schema: z.ZodType<Value>, input: unknown, name?: string): Value {
  const { success, data, error } = schema.safeParse(input);
  if (success) return data;
  const faults = error.issues.map(({ path: [field = name], message }) =>
    field ? `\`${String(field)}\` ${message}.` : 'The body must be a JSON object.',
  );
  throw new RainforestError('BAD_INPUT', faults.join(' '));
}
