// A backup is an encrypted tar archive. docs/specifications/formats.md lists its entries.
import { z } from 'zod';
import { LibraryId } from '../network-file.ts';

export const BACKUP_FORMAT = 1;
export const MANIFEST = 'manifest.json';
export const FILES = 'files/';
export const STORE = 'store/';
/** Only in a continuous backup. */
export const BLOCKS = 'blocks/';

export const Manifest = z.object({
  format: z.literal(BACKUP_FORMAT),
  libraryId: LibraryId,
  /** It holds all that was confirmed before this time. */
  madeAt: z.iso.datetime(),
});
export type Manifest = z.infer<typeof Manifest>;

/** Something that is not as it should be. The message is a sentence that names it. */
export interface Damage {
  part: 'keys' | 'blob' | 'record' | 'backup';
  message: string;
}
