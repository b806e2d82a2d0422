import type { Target } from '@rainforest/ebook';
import { RainforestError } from '@rainforest/protocol/errors';
import type { Destination, Excerpt, PageLink, RendererHost } from '../renderer.ts';
import { type Box, overlaps, type Stage } from '../stage.ts';
import type { Span } from '../text/text-map.ts';
import type { ChapterContent } from './chapter-content.ts';
import type { ChapterFrame } from './chapter-frame.ts';
import type { ChapteredBook } from './chaptered-book.ts';
import { excerptOf, showExcerpt } from './excerpt.ts';
import type { Part } from './layout.ts';
import { isNote, noteAt } from './notes.ts';

/** In units of text: controls this far outside the view are measured too, as a little scrolling reaches them. */
const NEAR = 4000;
/** In pixels. A smaller picture is an ornament or a letter. */
const SMALLEST_PICTURE = 96;

type Cutter = (cleanUps: (() => void)[]) => Promise<ChapterContent> | ChapterContent;

/** What can be pressed in a chapter: links, notes, recordings, and whatever shows smaller than it is. */
export class Controls {
  readonly #host: RendererHost;
  readonly #book: ChapteredBook;

  constructor(host: RendererHost, book: ChapteredBook) {
    this.#host = host;
    this.#book = book;
  }

  nearView({ part, frame }: Part, { start, end }: Span): PageLink[] {
    const { nearView } = this.#host.stage;
    return this.#within(part, frame, { start: start - NEAR, end: end + NEAR }).filter(({ boxes }) =>
      boxes.some((box) => overlaps(box, nearView)),
    );
  }

  /** Those that enlarge come first, so that a link in a table lies on top. */
  #within(part: number, frame: ChapterFrame, span: Span): PageLink[] {
    const controls = frame.pressablesIn(span).flatMap(({ element, index }): PageLink[] => {
      const id = `${part} ${index}`;
      const parts = element.localName === 'a' ? [element, ...element.querySelectorAll('img')] : [element];
      const boxes = frame.onStage(parts.flatMap((each) => [...each.getClientRects()]));
      if (boxes.length === 0) return [];
      const [leadsTo, recording] = [frame.content.links.get(element), frame.content.recordings.get(element)];
      if (recording) return [{ id, boxes, label: element.textContent.slice(2), destination: { recording } }];
      if (!leadsTo)
        return this.#book.chapters[part]?.fixed ? [] : this.#enlarger(id, part, frame, element, boxes);
      const destination = this.#destinationOf(part, frame, element, leadsTo);
      const label = element.textContent.trim() || element.querySelector('img')?.alt.trim();
      return destination ? [{ id, boxes, label: label?.length ? label : 'Link', destination }] : [];
    });
    return controls.sort((a, b) => Number(b.enlarges !== undefined) - Number(a.enlarges !== undefined));
  }

  #destinationOf(
    part: number,
    frame: ChapterFrame,
    link: Element,
    leadsTo: Target | URL,
  ): Destination | undefined {
    const destination = this.#book.index.destinationOf?.(leadsTo);
    if (!destination || !('place' in destination) || leadsTo instanceof URL || !leadsTo.fragment)
      return destination;
    const { place } = destination;
    const isMarked = frame.content.noteMarks.has(link);
    const note = (from: number, cut: Cutter): Destination => ({
      excerpt: { ...this.#excerpt('Note', from, cut), place },
    });
    const selector = `#${CSS.escape(leadsTo.fragment)}`;

    if (leadsTo.path === this.#book.chapters[part]?.path) {
      const target = frame.content.body.querySelector(selector);
      const opens = target && (isMarked || isNote(target));
      return opens ? note(part, () => excerptOf(frame.content, noteAt(target))) : destination;
    }
    const other = this.#book.index.places.parse(place)?.part ?? 0;
    const chapter = this.#book.chapters[other];
    if (!isMarked || !chapter) return destination;
    return note(other, async (cleanUps) => {
      const content = await this.#book.load(chapter, other, cleanUps);
      const target = content.body.querySelector(selector);
      if (!target)
        throw new RainforestError('NOT_FOUND', 'The book lacks the note that this mark refers to.');
      return excerptOf(content, noteAt(target));
    });
  }

  #enlarger(id: string, part: number, frame: ChapterFrame, element: Element, boxes: Box[]): PageLink[] {
    const enlarges =
      element.localName === 'table' ? 'table' : element.localName === 'math' ? 'formula' : 'picture';
    const fullWidth = enlarges === 'picture' ? widthOfPicture(element) : 0;
    const { width, height } = element.getBoundingClientRect();
    const isSmall =
      enlarges === 'picture'
        ? Math.max(width, height) >= SMALLEST_PICTURE &&
          fullWidth > 1.1 * width &&
          !element.closest('[role="link"]')
        : frame.shrunk.has(element);
    if (!isSmall) return [];
    const title = ({ table: 'Table', formula: 'Formula', picture: 'Picture' } as const)[enlarges];
    const excerpt = this.#excerpt(title, part, () => {
      const content = excerptOf(frame.content, [element]);
      const copy = content.body.querySelector<HTMLElement>('[data-rf-excerpt]');
      if (fullWidth > 0) copy?.style.setProperty('width', `${fullWidth}px`, 'important');
      return content;
    });
    // A tap at the side of the page still turns it.
    const { inView } = this.#host.stage;
    const third = inView.width / 3;
    const middles = boxes.map((box) => {
      const side = Math.min(box.width / 3, third);
      return { ...box, left: box.left + side, width: box.width - 2 * side };
    });
    return [{ id, enlarges, label: `Enlarge the ${enlarges}`, boxes: middles, destination: { excerpt } }];
  }

  #excerpt(title: Excerpt['title'], part: number, cut: Cutter): Excerpt {
    return {
      title,
      show: async (stage: Stage, cleanUps) => {
        const content = await cut(cleanUps);
        const { frame, size } = await showExcerpt(stage, content, this.#host.appearance(), title === 'Note');
        cleanUps.push(() => {
          frame.element.remove();
        });
        return { size, links: this.#within(part, frame, { start: 0, end: Infinity }) };
      },
    };
  }
}

/** In pixels, as it was drawn. */
function widthOfPicture(picture: Element): number {
  const viewBox = picture
    .getAttribute('viewBox')
    ?.trim()
    .split(/[\s,]+/);
  if (picture.localName === 'svg') return Math.min(Number(viewBox?.[2]) || 0, 2400);
  return (picture as HTMLImageElement).naturalWidth;
}
