export { apiKeySigner, makeApiKey } from './api-key.ts';
export { ServiceCalls, type SignedMessage, type Verdict } from './calls.ts';
