import { existsSync } from 'node:fs';
import { makeGovernorKey, readGovernor } from './governor.ts';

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

/** Leaves the enclave with its keys, and registered for the binary that now runs. It is safe to repeat. */
export async function provisionEnclave({ libraryId, governorKeyFile, admin }: Provisioning): Promise<void> {
  if (!existsSync(governorKeyFile)) await makeGovernorKey(governorKeyFile, libraryId);
  const { publicKey } = await readGovernor(governorKeyFile, libraryId);
  await register(admin, await admin.query('library', '__initEnclave', publicKey));
}

/** The same for an enclave that has applied to join. Its admission and the master secret wait in the registry. */
export async function provisionFurtherEnclave(admin: ChaincodeAdmin): Promise<void> {
  const credentials = await admin.query('library', '__initEnclave');
  await register(admin, credentials);
  await admin.query('library', '__receiveSecret', await admin.query('ercc', 'getTransfer', credentials));
}

async function register(admin: ChaincodeAdmin, credentials: string): Promise<void> {
  if ((await admin.query('ercc', 'isRegistered', credentials)) === 'true') return;
  await admin.invoke('ercc', 'registerEnclave', credentials);
}
