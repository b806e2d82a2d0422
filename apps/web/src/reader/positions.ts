import type { Place } from './renderer.ts';

export interface Position {
  place: Place;
  /** From 0 to 1. */
  progress: number;
}

/** Remembers where a reader is in each book. */
export interface Positions {
  load(bookId: string): Promise<Position | undefined>;
  save(bookId: string, position: Position): Promise<void>;
}

const keyOf = (bookId: string): string => `rainforest.position.1.${bookId}`;

/** Unencrypted, in this browser's storage. */
export const devicePositions: Positions = {
  load(bookId) {
    const stored = localStorage.getItem(keyOf(bookId));
    return Promise.resolve(stored === null ? undefined : (JSON.parse(stored) as Position));
  },
  save(bookId, position) {
    localStorage.setItem(keyOf(bookId), JSON.stringify(position));
    return Promise.resolve();
  },
};
