import { connectLedger } from '../../apps/api/src/ledger/fabric-ledger.ts';
import { EnclaveCalls } from '../../apps/api/src/relay/enclave-calls.ts';
import { Layout } from '../../infra/src/layout.ts';
import { readNetworkFile } from '../../infra/src/network-file.ts';
import { apiConnection } from '../../infra/src/nodes.ts';

/** Reaches a test library's enclave under the API's Fabric identity, so that a test can be a dishonest relay. */
export async function connectAsRelay({ data, port }) {
  const ledger = connectLedger(await apiConnection(new Layout(data, port), await readNetworkFile(data)));
  return { enclave: new EnclaveCalls(ledger), close: () => ledger.close() };
}
