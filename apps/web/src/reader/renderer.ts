import type { ByteSource } from '@rainforest/client/bytes';

/** A spot in a book, as text that only the renderer of its format reads. It outlasts a change of layout. */
export type Place = string;

export type Step = 1 | -1;

export interface Appearance {
  /** In CSS pixels. */
  textSize: number;
  dark: boolean;
  /** CSS colours. */
  paper: string;
  ink: string;
  accent: string;
}

export interface ContentsItem {
  label: string;
  depth: number;
  place: Place;
}

export type Destination = { place: Place } | { address: string };

/** A link on the page in view. The reader lays a control over it, so the book's own markup leads nowhere. */
export interface PageLink {
  label: string;
  destination: Destination;
  /** One for each line that it spans, in pixels from the stage's corner. */
  boxes: { left: number; top: number; width: number; height: number }[];
}

export interface View {
  place: Place;
  /** From 0 to 1. */
  progress: number;
  /** The item of the contents that the page falls under. */
  section: ContentsItem | undefined;
  atStart: boolean;
  atEnd: boolean;
  /** Of page turns. */
  direction: 'ltr' | 'rtl';
  links: PageLink[];
}

/** Shows one book. Calls must not overlap. One that fails leaves the page as it was, and can be made again. */
export interface Renderer {
  readonly contents: ContentsItem[];
  /** Goes to the start if there is no place, or it is not in this book. */
  goTo(place: Place | undefined): Promise<View>;
  turn(step: Step): Promise<View>;
  /** Lays the same place out again, after the stage's size or the appearance has changed. */
  refresh(): Promise<View>;
  close(): void;
}

export interface RendererHost {
  source: ByteSource;
  /** For text that does not state its own. May be empty. */
  language: string;
  /** An empty, positioned element for the renderer to fill. */
  stage: HTMLElement;
  appearance: () => Appearance;
  /** For keys pressed where the page around the renderer cannot hear them. */
  onKeyDown: (event: KeyboardEvent) => void;
}
