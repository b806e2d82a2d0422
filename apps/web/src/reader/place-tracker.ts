import type { Position } from '@rainforest/client';
import type { Place } from './places.ts';

/** Why she jumps: to read on there, to look at what a link leads to, or to go back. */
export type Purpose = 'read' | 'look' | 'return';

/** Once she has gone this many screens from where a link took her, she is reading there. */
const SCREENS_OF_A_DETOUR = 3;
/** As a share of the book. A detour from its first pages, or of less than this, leaves nothing to come back to. */
const FAR = 0.02;

interface Detour {
  origin: Position;
  /** The ends of the last screen that counted. */
  screen: Place[];
  screens: number;
}

export interface Save {
  position: Position;
  replacing: Place[];
}

type Shows = (position: Position) => boolean;

/** Decides for one open book which moves are saved, and which of her stored places each replaces. */
export class PlaceTracker {
  hasMoved = false;
  /** What this window last opened at or saved. */
  #last: Position | null = null;
  /** Those that she has read on from, gone to or turned down here. */
  readonly #settled = new Set<Place>();
  /** Those that she left by a link. They stay stored, and "Back" leads to them while the book is open. */
  readonly #left = new Set<Place>();
  #detour: Detour | undefined;

  resume(position: Position | null): void {
    this.#last = position;
  }

  jump(purpose: Purpose, from: Position): void {
    if (purpose === 'read') this.#detour = undefined;
    else if (purpose === 'look' || this.#detour)
      this.#detour = { origin: this.#detour?.origin ?? from, screen: [], screens: 0 };
  }

  /** Undefined while she is only looking. `foot` is the end of a screen that scrolls. */
  move(position: Position, stored: Position[], shows: Shows, foot?: Place): Save | undefined {
    this.hasMoved = true;
    const detour = this.#detour;
    if (detour && !shows(detour.origin)) {
      if (detour.screen.some((place) => shows({ ...position, place }))) return undefined;
      detour.screen = [position.place, foot ?? position.place];
      if (detour.screens++ < SCREENS_OF_A_DETOUR) return undefined;
      const { place, progress } = this.#last ?? { progress: 0 };
      if (place && Math.min(progress, Math.abs(position.progress - progress)) > FAR) this.#left.add(place);
    }
    this.#detour = undefined;
    for (const { place } of stored.filter(shows)) {
      this.#settled.add(place);
      this.#left.delete(place);
    }
    return this.#save(position, stored);
  }

  /** The first of her stored places that she has neither met here nor has in view. */
  offer(stored: Position[], shows: Shows): Position | undefined {
    return stored.find(
      (each) => each.place !== this.#last?.place && !this.#settled.has(each.place) && !shows(each),
    );
  }

  /** The next save replaces it. */
  accept({ place }: Position): void {
    this.#settled.add(place);
  }

  decline(offered: Position, stored: Position[]): Save | undefined {
    this.hasMoved = true;
    this.accept(offered);
    return this.#last ? this.#save(this.#last, stored) : undefined;
  }

  #save(position: Position, stored: Position[]): Save {
    // The last save may not be among the stored yet.
    const before = this.#last ? [this.#last.place] : [];
    for (const place of [...before, position.place]) this.#settled.add(place);
    this.#last = position;
    const replacing = [...new Set([...before, ...stored.map(({ place }) => place)])].filter(
      (place) => this.#settled.has(place) && !this.#left.has(place),
    );
    return { position, replacing };
  }
}
