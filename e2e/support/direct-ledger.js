import { EnclaveCalls, FabricLedger } from '@rainforest/api/testing';
import { Folder, readConnection } from '@rainforest/infra';

/** Reaches a test library's enclave under the API's Fabric identity, so that a test can be a dishonest relay. */
export async function connectAsRelay({ data }) {
  const ledger = new FabricLedger(await readConnection(new Folder(data).connection));
  return { enclave: new EnclaveCalls(ledger), close: () => ledger.close() };
}
