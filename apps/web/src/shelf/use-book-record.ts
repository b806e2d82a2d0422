import type { BookRecord, Mark, Position } from '@rainforest/client/reading/types';
import { useQuery } from '@tanstack/react-query';
import { useMemo } from 'react';
import { MEMBER, queryClient } from '../library/queries.ts';

export type { BookRecord, Mark, Position };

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

const keyOf = (bookId: string): string[] => [MEMBER, 'record', bookId];

function load(bookId: string): BookRecord {
  const stored = localStorage.getItem(keyOf(bookId).join());
  return stored === null ? { position: null, marks: [] } : (JSON.parse(stored) as BookRecord);
}

/** Her place and marks in a book. The three functions keep their identity for as long as the book does. */
export function useBookRecord(bookId: string): BookRecordHandle {
  const { data: record, error } = useQuery({ queryKey: keyOf(bookId), queryFn: () => load(bookId) });
  const changes = useMemo(() => {
    const change = (changed: Partial<BookRecord>): Promise<void> => {
      const next = { ...load(bookId), ...changed };
      localStorage.setItem(keyOf(bookId).join(), JSON.stringify(next));
      queryClient.setQueryData(keyOf(bookId), next);
      return Promise.resolve();
    };
    const without = (id: string): Mark[] => load(bookId).marks.filter((mark) => mark.id !== id);
    return {
      savePosition: (position: Position) => change({ position }),
      putMark: (mark: Mark) => change({ marks: [...without(mark.id), mark] }),
      removeMark: (id: string) => change({ marks: without(id) }),
    };
  }, [bookId]);
  return { record, error, ...changes };
}
