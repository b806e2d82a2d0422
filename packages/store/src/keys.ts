// Where each thing lies in a store. docs/specifications/formats.md has the same table.

export const BLOBS = 'blobs/';
export const ARCHIVED_BOOKS = 'archive/books/';
export const ATTACHMENTS = 'attachments/';
export const NAME_KEYS = 'name-keys/';
export const UPLOADS = 'uploads/';
/** Files that a folder is still writing. */
export const DRAFTS = `${UPLOADS}drafts/`;

export const OWNER = 'library';
export const KEYRING = 'archive/keyring';
/** They open the books that a restored ledger has forgotten. Each lies under its SHA-256. */
export const EARLIER_KEYRINGS = 'archive/keyrings-before-restore/';
/** Where earlier releases kept one of them. It is only read. */
export const EARLIER_KEYRING = 'archive/keyring-before-restore';
export const CHECKPOINTS = 'checkpoints/';
export const EARLIER_CHECKPOINTS = 'checkpoints-before-restore/';
export const ARCHIVE_PROGRESS = 'archive/progress';
export const LAST_BACKUP = 'last-backup';
/** The id of the name key that was erased last. It tells a backup to look for erasures. */
export const LAST_ERASURE = 'last-erasure';
export const KEEPERS = 'keepers/';

/** The names that a library uses at the top of its store, besides `OWNER`. All else there is somebody else's. */
export const AREAS = {
  folders: [
    BLOBS,
    'archive/',
    ATTACHMENTS,
    'backup-state/',
    'boxes/',
    'certificates/',
    CHECKPOINTS,
    EARLIER_CHECKPOINTS,
    KEEPERS,
    'latest-links/',
    'links/',
    NAME_KEYS,
    UPLOADS,
  ],
  files: [LAST_BACKUP, LAST_ERASURE],
};

/** The forms of the keys in the folders that are swept. */
const SWEPT: [folder: string, form: RegExp][] = [
  [BLOBS, /^([0-9a-f]{2})\/\1[0-9a-f]{62}$/],
  [ATTACHMENTS, /^[0-9a-f]{64}$/],
  [NAME_KEYS, /^[0-9a-f]{64}$/],
  [UPLOADS, /^([0-9a-f]{32}\/\d+|drafts\/[0-9a-f]{8}(-[0-9a-f]{4}){3}-[0-9a-f]{12})$/],
  ['latest-links/', /^[0-9a-f]{64}$/],
];

export const blobKey = (hash: string): string => `${BLOBS}${hash.slice(0, 2)}/${hash}`;
export const archivedBookKey = (id: string): string => `${ARCHIVED_BOOKS}${id.slice(0, 2)}/${id}`;
export const checkpointsKey = (organisation: string): string => CHECKPOINTS + organisation;
export const certificateKey = (organisation: string): string => `certificates/${organisation}`;
export const lastPartOf = (key: string): string => key.slice(key.lastIndexOf('/') + 1);

export const isKey = (text: string): boolean => /^[\w-]+(\/[\w-]+)*$/.test(text);

/** A file that a library would not have named so is somebody else's. It is never listed, and so never deleted. */
export const isListed = (key: string): boolean =>
  isKey(key) &&
  SWEPT.every(([folder, form]) => !key.startsWith(folder) || form.test(key.slice(folder.length)));
