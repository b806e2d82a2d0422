import type { Place } from '../renderer.ts';
import type { Spot } from './layout.ts';

/** `epub1/CHAPTER/OFFSET` or `epub1/CHAPTER/#ID`, with chapters counted from 0. */
export function formatPlace(chapter: number, spot: Exclude<Spot, 'end'>): Place {
  return `epub1/${chapter}/${'id' in spot ? `#${spot.id}` : spot.offset}`;
}

export function parsePlace(place: Place | undefined): { chapter: number; spot: Spot } | undefined {
  const [, chapter, offset, id] = /^epub1\/(\d+)\/(?:(\d+)|#(.*))$/s.exec(place ?? '') ?? [];
  if (chapter === undefined) return undefined;
  return { chapter: Number(chapter), spot: id === undefined ? { offset: Number(offset) } : { id } };
}
