// For tests and benchmarks that reach a ledger without the API. Node can run these, as they have no decorators.
export { FabricLedger } from './ledger/fabric-ledger.ts';
export { EnclaveCalls } from './relay/enclave-calls.ts';
