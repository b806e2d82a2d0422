import type { BookRecord, BookSummary, Mark, Position } from '@rainforest/client';
import { unlessSilent } from '@rainforest/client/keyless';
import { useQuery } from '@tanstack/react-query';
import { useMemo } from 'react';
import { keyring } from '../session/keys/connection.ts';
import { bookQuery, MEMBER, queryClient } from '../session/library/queries.ts';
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
}

/** Her place and marks in a book. The three functions keep their identity for as long as the book does. */
export function useBookRecord(bookId: string): BookRecordHandle {
  // She may have read on elsewhere. Whatever keeps that from being known must not keep the book shut.
  const caughtUp = useQuery({
    queryKey: [MEMBER, 'caught-up', bookId],
    queryFn: () => unlessSilent(syncNow()).then(Boolean, () => false),
    staleTime: Infinity,
    gcTime: 0,
  });
  const { data: record, error } = useQuery({
    queryKey: [...READING, 'record', bookId],
    queryFn: async () => (await keyring()).reading.record(bookId),
    enabled: caughtUp.isSuccess,
    gcTime: 0,
  });
  const changes = useMemo(() => {
    const book = (): Promise<BookSummary> => queryClient.query({ ...bookQuery(bookId), staleTime: 'static' });
    return {
      savePosition: (position: Position) =>
        change(['places'], async (reading) => reading.savePosition(await book(), position)),
      // The book's title, which her exported notes need, lies with the places.
      putMark: (mark: Mark) =>
        change(['marks', 'places'], async (reading) => reading.putMark(await book(), mark)),
      removeMark: (id: string) => change(['marks'], (reading) => reading.removeMark(bookId, id)),
    };
  }, [bookId]);
  return { record, error, ...changes };
}
