// For tests and benchmarks that reach a ledger or the answerer without the API. Node can run these, as they have no decorators.
export { Answerer } from './fetch/answerer.ts';
export { FabricLedger } from './ledger/fabric-ledger.ts';
export { EnclaveCalls } from './relay/enclave-calls.ts';
