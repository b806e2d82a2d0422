// What the command, the page and backups need to know of the toolkit's formats. It is not in the public SDK.
export { proofIn } from './claims.ts';
export { ENCRYPTED_FILE_START } from './encrypted-file.ts';
export { publicKeyFile } from './key-tools.ts';
