import type { Ledger } from './ledger/ledger.ts';
import { Relay } from './relay/relay.ts';
import { type Api, startServer } from './server.ts';
import type { Settings } from './settings.ts';

export { connectLedger } from './ledger/fabric-ledger.ts';
export type { Api };

export interface ApiOptions extends Settings {
  ledger: Ledger;
}

/** Resolves once a transaction has committed and the API listens. The ledger stays the caller's to close. */
export function startApi({ ledger, ...settings }: ApiOptions): Promise<Api> {
  return startServer(settings, new Relay(ledger), ledger);
}
