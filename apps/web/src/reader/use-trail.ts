import { useState } from 'react';
import type { Purpose } from './place-tracker.ts';
import type { Place } from './places.ts';
import type { Reading } from './use-reading.ts';

export interface Trail {
  /** The search's hit that she has gone to. */
  found: Place | undefined;
  canGoBack: boolean;
  /** Goes somewhere, with a way back. */
  jumpTo: (place: Place) => void;
  /** Goes where a link leads. That becomes her place only if she reads on there. */
  follow: (place: Place) => void;
  /** Going from hit to hit is one jump. */
  showHit: (place: Place) => void;
  goBack: () => void;
  dropHit: () => void;
  forget: () => void;
}

/** Remembers where she was before a link, a search or the slider took her away. */
export function useTrail({ view, goTo }: Reading): Trail {
  const [origins, setOrigins] = useState<Place[]>([]);
  const [found, setFound] = useState<Place>();

  function go(place: Place, hit: Place | undefined, purpose?: Purpose): void {
    if (view && (hit === undefined || found === undefined)) setOrigins([...origins, view.place]);
    setFound(hit);
    goTo(place, purpose);
  }

  return {
    found,
    canGoBack: origins.length > 0,
    jumpTo(place) {
      go(place, undefined);
    },
    follow(place) {
      go(place, undefined, 'look');
    },
    showHit(place) {
      go(place, place);
    },
    goBack() {
      const origin = origins.at(-1);
      if (origin !== undefined) goTo(origin, 'return');
      setOrigins(origins.slice(0, -1));
      setFound(undefined);
    },
    dropHit() {
      setFound(undefined);
    },
    forget() {
      setOrigins([]);
      setFound(undefined);
    },
  };
}
