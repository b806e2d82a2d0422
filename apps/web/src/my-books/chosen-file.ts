import type { Book } from '@rainforest/client';
import type { TitleFile } from '@rainforest/protocol/book';
import { isReadable } from '@rainforest/protocol/formats';
import { usePresence } from '../session/presence.ts';
import { guestReadAt } from './guest-record.ts';
import { useOverview } from './sync.ts';

export const readableFiles = ({ files }: Book): TitleFile[] =>
  files.filter(({ format }) => isReadable(format));

/** The file that she last read in, or else the best to read. Null if none can be read, and undefined until that is known. */
export function useFileToRead(book: Book): TitleFile | null | undefined {
  const files = readableFiles(book);
  const presence = usePresence().data;
  const asksOverview = files.length > 1 && Boolean(presence?.isUnlocked);
  const overview = useOverview(asksOverview);
  if (files.length <= 1) return files[0] ?? null;
  if (!presence || (asksOverview && overview.isPending)) return undefined;
  const readAt = ({ id }: TitleFile): number =>
    presence.person
      ? Date.parse(overview.data?.started.find((each) => each.id === id)?.readAt ?? '') || 0
      : guestReadAt(id);
  return files.toSorted((a, b) => readAt(b) - readAt(a))[0];
}
