import type {
  BookRecord,
  BookSummary,
  Findings,
  Mark,
  MarkOptions,
  Position,
  PositionOptions,
} from '@rainforest/client';
import { useQuery } from '@tanstack/react-query';
import { keyring } from '../session/keys/connection.ts';
import { change, READING } from './sync.ts';

export interface BookRecordHandle {
  /** Undefined until it is known where to open the book. Afterwards it follows her changes, on any device. */
  record: BookRecord | undefined;
  /** Why the record could not be loaded. */
  error: Error | null;
  /** Only for when she really moves: opening a book or laying it out again must not call it. */
  savePosition: (position: Position, options: PositionOptions) => Promise<void>;
  /** Adds a mark, or replaces the one with its id. */
  putMark: (mark: Mark, options?: MarkOptions) => Promise<void>;
  removeMark: (id: string, options?: MarkOptions) => Promise<void>;
  saveFindings: (contentId: string, findings: Findings) => Promise<void>;
}

/** Her place and marks in one of a title's files. */
export function useBookRecord({ title, creators, coverUrl }: BookSummary, fileId: string): BookRecordHandle {
  const { data: record, error } = useQuery({
    queryKey: [...READING, 'record', fileId],
    queryFn: async () => (await keyring()).reading.record(fileId),
    gcTime: 0,
  });
  const book = { id: fileId, title, creators, coverUrl };
  return {
    record,
    error,
    async savePosition(position, options) {
      await change((reading) => reading.savePosition(book, position, options));
    },
    putMark: (mark, options) => change((reading) => reading.putMark(book, mark, options)),
    removeMark: (id, options) => change((reading) => reading.removeMark(fileId, id, options)),
    saveFindings: (contentId, findings) =>
      change((reading) => reading.saveFindings(fileId, contentId, findings)),
  };
}
