// A guest has no keys, so her place and marks in a free book rest in this browser alone, unencrypted.
import type { BookRecord } from '@rainforest/client';
import { useMemo, useState } from 'react';
import type { BookRecordHandle } from './use-book-record.ts';

type GuestRecord = BookRecord & { readAt: number };

const MOST_OTHER_POSITIONS = 4;

const keyOf = (fileId: string): string => `rainforest.guest-reading.1.${fileId}`;

function recordOf(fileId: string): GuestRecord {
  const stored = localStorage.getItem(keyOf(fileId));
  return stored ? (JSON.parse(stored) as GuestRecord) : { position: null, marks: [], readAt: 0 };
}

export const guestReadAt = (fileId: string): number => recordOf(fileId).readAt;

export function useGuestRecord(fileId: string): BookRecordHandle {
  const [record, setRecord] = useState(() => recordOf(fileId));
  const changes = useMemo(() => {
    // Each change starts from what is stored, which another tab may have added to.
    const change = (make: (before: GuestRecord) => Partial<GuestRecord>): Promise<void> =>
      new Promise((resolve) => {
        const before = recordOf(fileId);
        const after = { ...before, ...make(before) };
        localStorage.setItem(keyOf(fileId), JSON.stringify(after));
        setRecord(after);
        resolve();
      });
    return {
      savePosition: (position, { replacing = [] }) =>
        change((before) => ({
          position,
          otherPositions: [before.position ?? [], before.otherPositions ?? []]
            .flat()
            .filter(({ place }) => place !== position.place && !replacing.includes(place))
            .slice(0, MOST_OTHER_POSITIONS),
          readAt: Date.now(),
        })),
      putMark: (mark) =>
        change(({ marks }) => ({ marks: [...marks.filter(({ id }) => id !== mark.id), mark] })),
      removeMark: (gone) => change(({ marks }) => ({ marks: marks.filter(({ id }) => id !== gone) })),
      // The reader looks for her marks again at each opening.
      saveFindings: () => Promise.resolve(),
    } satisfies Partial<BookRecordHandle>;
  }, [fileId]);
  return { record, error: null, ...changes };
}
