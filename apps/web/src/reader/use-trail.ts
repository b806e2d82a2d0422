import { useState } from 'react';
import type { Place } from './places.ts';
import type { Reading } from './use-reading.ts';

export interface Trail {
  /** The search's hit that she has gone to. */
  found: Place | undefined;
  canGoBack: boolean;
  /** Goes somewhere with a way back: to before the first of several jumps. */
  jumpTo: (place: Place) => void;
  showHit: (place: Place) => void;
  goBack: () => void;
  forget: () => void;
}

/** Remembers where she was before a link, a search or the slider took her away. */
export function useTrail({ view, goTo }: Reading): Trail {
  const [origin, setOrigin] = useState<Place>();
  const [found, setFound] = useState<Place>();

  function go(place: Place, hit: Place | undefined): void {
    setOrigin(origin ?? view?.place);
    setFound(hit);
    goTo(place);
  }

  function forget(): void {
    setOrigin(undefined);
    setFound(undefined);
  }

  return {
    found,
    canGoBack: origin !== undefined,
    jumpTo(place) {
      go(place, undefined);
    },
    showHit(place) {
      go(place, place);
    },
    goBack() {
      if (origin !== undefined) goTo(origin);
      forget();
    },
    forget,
  };
}
