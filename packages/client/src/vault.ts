// A member's keys with no session and no library: her recovery phrase, and the vault on her device.
export { deriveKeys, SEED_SIZE } from './accounts/keys.ts';
export { phraseOf, seedOf } from './accounts/phrase.ts';
export { loadVault, openVault } from './accounts/vault.ts';
