// The integrators' services, as the SDK and the API's plain routes both call them.
export { apiKeySigner, makeApiKey } from './api-key.ts';
export { ServiceCalls, type SignedMessage, type Verdict } from './calls.ts';
