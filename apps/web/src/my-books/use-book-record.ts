import type { BookRecord, BookSummary, Findings, Mark, Position } from '@rainforest/client';
import { unlessSilent } from '@rainforest/client/keyless';
import { useQuery } from '@tanstack/react-query';
import { keyring } from '../session/keys/connection.ts';
import { MEMBER } from '../session/library/queries.ts';
import { change, READING, syncNow } from './sync.ts';

export interface BookRecordHandle {
  /** Undefined until it is known where to open the book. Afterwards it follows her changes, on any device. */
  record: BookRecord | undefined;
  /** Why the record could not be loaded. */
  error: Error | null;
  /** Only for when she really moves: opening a book or laying it out again must not call it. */
  savePosition: (position: Position) => Promise<void>;
  /** Adds a mark, or replaces the one with its id. */
  putMark: (mark: Mark) => Promise<void>;
  removeMark: (id: string) => Promise<void>;
  saveFindings: (contentId: string, findings: Findings) => Promise<void>;
}

/** Her place and marks in one of a title's files. */
export function useBookRecord({ title, creators, coverUrl }: BookSummary, fileId: string): BookRecordHandle {
  // She may have read on elsewhere. Whatever keeps that from being known must not keep the book shut.
  const caughtUp = useQuery({
    queryKey: [MEMBER, 'caught-up', fileId],
    queryFn: () => unlessSilent(syncNow()).then(Boolean, () => false),
    staleTime: Infinity,
    gcTime: 0,
  });
  const { data: record, error } = useQuery({
    queryKey: [...READING, 'record', fileId],
    queryFn: async () => (await keyring()).reading.record(fileId),
    enabled: caughtUp.isSuccess,
    gcTime: 0,
  });
  const book = { id: fileId, title, creators, coverUrl };
  return {
    record,
    error,
    savePosition: (position) => change(['places'], (reading) => reading.savePosition(book, position)),
    // The book's title, which her exported notes need, lies with the places.
    putMark: (mark) => change(['marks', 'places'], (reading) => reading.putMark(book, mark)),
    removeMark: (id) => change(['marks'], (reading) => reading.removeMark(fileId, id)),
    saveFindings: (contentId, findings) =>
      change(['marks'], (reading) => reading.saveFindings(fileId, contentId, findings)),
  };
}
