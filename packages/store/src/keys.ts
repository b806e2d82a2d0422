// Where each thing lies in a store. docs/formats.md has the same table.

export const BLOBS = 'blobs/';
export const ARCHIVED_BOOKS = 'archive/books/';
export const ATTACHMENTS = 'attachments/';
export const UPLOADS = 'uploads/';
/** Files that a folder is still writing. */
export const DRAFTS = `${UPLOADS}drafts/`;

export const OWNER = 'library';
export const KEYRING = 'archive/keyring';
/** It opens the books that a restored ledger has forgotten. */
export const EARLIER_KEYRING = 'archive/keyring-before-restore';
export const EARLIER_CHECKPOINTS = 'checkpoints-before-restore/';
export const ARCHIVE_PROGRESS = 'archive/progress';
export const LAST_BACKUP = 'last-backup';

export const blobKey = (hash: string): string => `${BLOBS}${hash.slice(0, 2)}/${hash}`;
export const archivedBookKey = (id: string): string => `${ARCHIVED_BOOKS}${id.slice(0, 2)}/${id}`;
export const checkpointsKey = (organisation: string): string => `checkpoints/${organisation}`;
export const lastPartOf = (key: string): string => key.slice(key.lastIndexOf('/') + 1);

export const isKey = (text: string): boolean => /^[\w-]+(\/[\w-]+)*$/.test(text);
