import 'reflect-metadata';
import type { Ledger } from './ledger/ledger.ts';
import { Relay } from './relay/relay.ts';
import type { Api } from './server.ts';
import type { Settings } from './settings.ts';

export { checkLibrary, type CheckReport } from './check/check.ts';
export { BlockReader } from './demo/block-reader.ts';
export { FabricLedger } from './ledger/fabric-ledger.ts';
export type { Api };

export interface ApiOptions extends Settings {
  ledger: Ledger;
}

/** Resolves once a transaction has committed and the API listens. The ledger stays the caller's to close. */
export async function startApi({ ledger, ...settings }: ApiOptions): Promise<Api> {
  // A bundler that splits code may run a static import's decorators before reflect-metadata has loaded.
  const { startServer } = await import('./server.ts');
  return startServer(settings, new Relay(ledger, settings.store), ledger);
}
