// The sealed channel to the enclave, and the notices that it signs.
export { ACTION_ID_SIZE, actions, type Courier, Enclave, Refusal } from './enclave.ts';
export { type AccountSigner } from './envelope.ts';
export { fingerprint } from './fingerprint.ts';
export { keyId } from './key-id.ts';
export { openNotice } from './notice.ts';
export { present } from './present.ts';
export { CHAINCODE, scoped } from './scope.ts';
export { sealRequest, type Signer } from './seal.ts';
