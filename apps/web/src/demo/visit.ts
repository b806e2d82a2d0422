// What a browser remembers of a demo. Its keys are given to anyone who asks, so they need no vault.
import type { LibraryInfo } from '@rainforest/client';
import { useSyncExternalStore } from 'react';
import { NEW_TOUR, type Tour } from './tour.ts';

/** Holds the demo's library id. */
const LIBRARY = 'rainforest.demo.v1.library';
const TOUR = 'rainforest.demo.v1.tour';

/** A demo that has gone leaves accounts in the browser, which would haunt the next library at its address. */
export async function noteLibrary({ id, demo }: Pick<LibraryInfo, 'id' | 'demo'>): Promise<void> {
  const lastDemo = localStorage.getItem(LIBRARY);
  if (lastDemo && lastDemo !== id) {
    saveTour(NEW_TOUR);
    await (await import('./leftovers.ts')).removePeopleOf(lastDemo);
    localStorage.removeItem(LIBRARY);
  }
  if (demo) localStorage.setItem(LIBRARY, id);
}

export function loadTour(): Tour {
  return parseTour(localStorage.getItem(TOUR));
}

export function saveTour(tour: Tour): void {
  localStorage.setItem(TOUR, JSON.stringify(tour));
  // The browser tells only the other tabs.
  dispatchEvent(new StorageEvent('storage', { key: TOUR }));
}

export function useTour(): Tour {
  return parseTour(useSyncExternalStore(subscribe, () => localStorage.getItem(TOUR)));
}

function parseTour(saved: string | null): Tour {
  return saved ? (JSON.parse(saved) as Tour) : NEW_TOUR;
}

function subscribe(onChange: () => void): () => void {
  addEventListener('storage', onChange);
  return () => {
    removeEventListener('storage', onChange);
  };
}
