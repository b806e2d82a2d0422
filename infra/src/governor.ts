// The governor's key decides which enclaves may hold the library's data.
import { randomBytes } from 'node:crypto';
import { readFile } from 'node:fs/promises';
import { create, fromBinary, toBinary } from '@bufbuild/protobuf';
import { loadMlDsa } from '@rainforest/pq-wasm/ml-dsa';
import { scoped } from '@rainforest/protocol/channel';
import {
  AdmissionSchema,
  CredentialsSchema,
  SignatureAlgorithm,
} from '@rainforest/protocol/enclave-messages';
import { RainforestError } from '@rainforest/protocol/errors';
import { z } from 'zod';
import { writeDurably } from './files.ts';
import { sha256Hex } from './services.ts';
import { parseRecord } from './versioned.ts';

/** The keys are in base64. */
const GovernorKey = z.object({
  version: z.literal(1),
  libraryId: z.string(),
  seed: z.string(),
  publicKey: z.string(),
});
type GovernorKey = z.infer<typeof GovernorKey>;

export async function makeGovernorKey(file: string, libraryId: string): Promise<void> {
  const seed = randomBytes(32);
  const { publicKey } = (await loadMlDsa(65)).keysFromSeed(seed);
  const key = {
    version: 1,
    algorithm: 'ML-DSA-65',
    libraryId,
    seed: seed.toString('base64'),
    publicKey: Buffer.from(publicKey).toString('base64'),
  };
  // The enclave pins this key for good, so it must be on the disk first.
  await writeDurably(file, JSON.stringify(key));
}

export async function readGovernor(file: string, libraryId: string): Promise<GovernorKey> {
  const key = parseRecord(GovernorKey, await readFile(file, 'utf8'));
  if (!key) {
    throw new RainforestError(
      'DAMAGED',
      `The governor's key in ${file} is damaged. Restore it from a backup.`,
    );
  }
  if (key.libraryId !== libraryId) {
    throw new RainforestError('WRONG_LIBRARY', `The governor's key in ${file} belongs to another library.`);
  }
  return key;
}

/** Consents to the enclave with these credentials. Both they and the Admission are in base64. */
export async function signAdmission({ seed, libraryId }: GovernorKey, credentials: string): Promise<string> {
  const mlDsa = await loadMlDsa(65);
  const { publicKey, secretKey } = mlDsa.keysFromSeed(Buffer.from(seed, 'base64'));
  const { claims } = fromBinary(CredentialsSchema, Buffer.from(credentials, 'base64'));
  const signature = mlDsa.sign(
    scoped('admission', libraryId, Buffer.from(sha256Hex(claims), 'hex')),
    secretKey,
  );
  secretKey.fill(0);
  const signatures = [{ algorithm: SignatureAlgorithm.ML_DSA_65, publicKey, signature }];
  return Buffer.from(toBinary(AdmissionSchema, create(AdmissionSchema, { signatures }))).toString('base64');
}
