import { randomBytes } from 'node:crypto';
import { existsSync } from 'node:fs';
import { readFile } from 'node:fs/promises';
import { RainforestError } from '@rainforest/client/errors';
import { loadMlDsa } from '@rainforest/pq-wasm/ml-dsa';
import { writeDurably } from './files.ts';

/** Calls chaincode as an administrator of the hosting organisation. */
export interface ChaincodeAdmin {
  query(chaincode: string, name: string, ...args: string[]): Promise<string>;
  /** Resolves once the transaction has committed. */
  invoke(chaincode: string, name: string, ...args: string[]): Promise<void>;
}

export interface Provisioning {
  libraryId: string;
  /** Where the first governor's key is kept. It is made if absent. */
  governorKeyFile: string;
  admin: ChaincodeAdmin;
}

/** The keys are in base64. */
interface GovernorKey {
  version: number;
  algorithm: string;
  libraryId: string;
  seed: string;
  publicKey: string;
}

/** Leaves the enclave with its keys, and registered for the binary that now runs. It is safe to repeat. */
export async function provisionEnclave({ libraryId, governorKeyFile, admin }: Provisioning): Promise<void> {
  if (!existsSync(governorKeyFile)) await makeGovernorKey(governorKeyFile, libraryId);
  const governor = await readGovernor(governorKeyFile, libraryId);
  const credentials = await admin.query('library', '__initEnclave', governor);
  if ((await admin.query('ercc', 'isRegistered', credentials)) === 'true') return;
  await admin.invoke('ercc', 'registerEnclave', credentials);
}

async function makeGovernorKey(file: string, libraryId: string): Promise<void> {
  const seed = randomBytes(32);
  const { publicKey } = (await loadMlDsa(65)).keysFromSeed(seed);
  const key: GovernorKey = {
    version: 1,
    algorithm: 'ML-DSA-65',
    libraryId,
    seed: seed.toString('base64'),
    publicKey: Buffer.from(publicKey).toString('base64'),
  };
  // The enclave pins this key for good, so it must be on the disk first.
  await writeDurably(file, JSON.stringify(key));
}

/** Returns the public key. The parser's own error is dropped, as it would quote the seed. */
async function readGovernor(file: string, libraryId: string): Promise<string> {
  const text = await readFile(file, 'utf8');
  let key: Partial<GovernorKey> | null;
  try {
    key = JSON.parse(text) as Partial<GovernorKey> | null;
  } catch {
    key = null;
  }
  if (key?.version !== 1 || typeof key.publicKey !== 'string') {
    throw new RainforestError(
      'DAMAGED',
      `The governor's key in ${file} is damaged. Restore it from a backup.`,
    );
  }
  if (key.libraryId !== libraryId) {
    throw new RainforestError('WRONG_LIBRARY', `The governor's key in ${file} belongs to another library.`);
  }
  return key.publicKey;
}
