// A backup is an encrypted tar archive. docs/formats.md lists its entries.
import { z } from 'zod';
import { LibraryId } from '../network-file.ts';

export const BACKUP_FORMAT = 1;
export const MANIFEST = 'manifest.json';
export const FILES = 'files/';
export const STORE = 'store/';

export const Manifest = z.object({
  format: z.literal(BACKUP_FORMAT),
  libraryId: LibraryId,
  /** It holds all that was confirmed before this time. */
  madeAt: z.iso.datetime(),
});
export type Manifest = z.infer<typeof Manifest>;

/** Within the data folder. The orderer's blocks are the whole ledger: all else in ledger/ is made from them. */
export const blocksFolder = (libraryId: string): string => `ledger/orderer/blocks/chains/${libraryId}`;
