import { FabricLedger } from '../../apps/api/src/ledger/fabric-ledger.ts';
import { EnclaveCalls } from '../../apps/api/src/relay/enclave-calls.ts';
import { readConnection } from '../../infra/src/connection.ts';
import { Folder } from '../../infra/src/layout.ts';

/** Reaches a test library's enclave under the API's Fabric identity, so that a test can be a dishonest relay. */
export async function connectAsRelay({ data }) {
  const ledger = new FabricLedger(await readConnection(new Folder(data).connection));
  return { enclave: new EnclaveCalls(ledger), close: () => ledger.close() };
}
