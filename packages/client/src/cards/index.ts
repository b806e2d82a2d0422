// `@rainforest/client/cards`: the steward's end of what `Cards` and `Library.stewardCandidate` ask.
export { deriveKeys, type Keys, SEED_SIZE } from '../accounts/keys.ts';
export { encodeCandidate, STEWARD_PATH, stewardFingerprint } from './candidate.ts';
export { openMessage, type Reply, sealReply } from './messages.ts';
export type * from './types.ts';
