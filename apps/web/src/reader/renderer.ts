import type { ByteSource } from '@rainforest/protocol/bytes';
import type { Place } from './places.ts';
import type { Box, Scrolls, Size, Stage } from './stage.ts';
import type { SearchableBook } from './text/search.ts';
import type { StageText } from './text/stage-text.ts';

export type Step = 1 | -1;
export type Flow = 'pages' | 'scroll';
export type Font = 'book' | 'serif' | 'sans';

export interface Appearance {
  flow: Flow;
  font: Font;
  /** In CSS pixels. */
  textSize: number;
  /** Added to the book's own line spacing, in ems. */
  leading: number;
  /** Of fixed pages. At 1 they fit the stage. */
  zoom: number;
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
  page?: number;
}

/** A piece of a chapter that opens over the page. */
export interface Excerpt {
  title: 'Note' | 'Table' | 'Formula' | 'Picture';
  /** Where a note stands in the book. */
  place?: Place;
  /** Adds to `cleanUps` what must be done when it closes. */
  show(stage: Stage, cleanUps: (() => void)[]): Promise<ShownExcerpt>;
}

export interface ShownExcerpt {
  size: Size;
  links: PageLink[];
}

export interface Playable {
  kind: 'audio' | 'video';
  /** The forms of it that the book holds, in its order of preference. */
  files: (() => Promise<Blob>)[];
  /** What the book says in its place. */
  fallback: string;
}

export type Destination =
  { place: Place } | { address: string } | { excerpt: Excerpt } | { recording: Playable };

/** A link on the page in view. The reader lays a control over it, so the book's own markup leads nowhere. */
export interface PageLink {
  /** Stays the same while the page scrolls. */
  id: string;
  label: string;
  destination: Destination;
  /** One for each line that it spans. */
  boxes: Box[];
  /** Set if it lies over something that shows smaller than it is. */
  enlarges?: 'table' | 'formula' | 'picture';
}

export interface View {
  place: Place;
  /** The last spot in view, where the text scrolls. */
  foot?: Place | undefined;
  /** From 0 to 1. */
  progress: number;
  /** Counted from 1, in a book whose pages have numbers. `inView` differs from `number` where two face each other. */
  page?: { number: number; count: number; place: Place; inView?: [first: number, last: number] };
  /** The item of the contents that the page falls under, where pages have no numbers to tell that by. */
  section: ContentsItem | undefined;
  /** The page of the printed edition, in a book that lists them. */
  printedPage?: string;
  atStart: boolean;
  atEnd: boolean;
  /** True where scrolling has come to a stop and only a turn leads on. */
  atBreak: boolean;
  /** Of page turns. */
  direction: 'ltr' | 'rtl';
  scrolls: Scrolls;
  /** A fixed page can be zoomed, but its type cannot be changed. */
  fixed: boolean;
  links: PageLink[];
  text: StageText;
  shows(place: Place): boolean;
}

/** What can be asked of a book at any time, as it changes nothing on the stage. */
export interface BookIndex extends SearchableBook {
  contents(): Promise<ContentsItem[]>;
  /** Where the pages of the printed edition start, in a book that lists them. */
  readonly printedPages?: ContentsItem[];
  placeAt(progress: number): Place;
  /** From a share of a part to a share of the book. */
  progressAt(part: number, fraction: number): number;
}

/** Shows one book. Moves must not overlap. One that fails leaves the page as it was, and can be made again. */
export interface Renderer {
  readonly index: BookIndex;
  /** Goes to the start if there is no place, or it is not in this book. */
  goTo(place: Place | undefined): Promise<View>;
  turn(step: Step): Promise<View>;
  /** Catches up with the reader's own scrolling. */
  follow(): Promise<View>;
  /** Lays the same place out again, after the stage's size or the appearance has changed. */
  refresh(): Promise<View>;
  close(): void;
}

export interface RendererHost {
  source: ByteSource;
  /** For text that does not state its own. May be empty. */
  language: string;
  stage: Stage;
  appearance: () => Appearance;
}

const OPENABLE_PROTOCOLS = ['https:', 'http:', 'mailto:'];

/** An address that a book may offer to open. */
export function outsideUrl(reference: string): URL | undefined {
  const url = URL.canParse(reference) ? new URL(reference) : undefined;
  return url && OPENABLE_PROTOCOLS.includes(url.protocol) ? url : undefined;
}
