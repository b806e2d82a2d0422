import type { Chapter } from '@rainforest/client/formats/epub';
import type { Size } from './chapter-content.ts';
import type { ChapterFrame } from './chapter-frame.ts';
import type { Layout } from './layout.ts';

/** For a page that states no size and holds no picture. */
const ASSUMED_SIZE = { width: 768, height: 1024 };
const MARGIN = 8;

/** Scales one fixed page, or two side by side, to fit the stage. */
export class FixedLayout implements Layout {
  /** From left to right. */
  readonly frames: ChapterFrame[];
  readonly page = 0;
  readonly pageCount = 1;
  readonly offset = 0;
  readonly leftward = false;

  constructor(frames: ChapterFrame[]) {
    this.frames = frames;
  }

  async fit(stage: Size): Promise<void> {
    await Promise.all(this.frames.map((frame) => frame.settle()));
    const pages = this.frames.map((frame) => ({ frame, ...pageSize(frame) }));
    const aspect = pages.reduce((sum, page) => sum + page.width / page.height, 0);
    const height = Math.min(stage.height - MARGIN, (stage.width - 2 * MARGIN) / aspect);
    let left = (stage.width - height * aspect) / 2;
    for (const page of pages) {
      const scale = height / page.height;
      Object.assign(page.frame.element.style, {
        width: `${page.width}px`,
        height: `${page.height}px`,
        left: `${left}px`,
        top: `${(stage.height - height) / 2}px`,
        scale: String(scale),
      });
      page.frame.element.dataset.fixed = '';
      left += page.width * scale;
    }
  }

  show(): void {
    // All of it is in view.
  }

  turn(): boolean {
    return false;
  }

  pageOf(): number {
    return 0;
  }
}

export function pageSize({ content, document }: ChapterFrame): Size {
  const [picture] = document.images;
  const pictureSize = picture?.naturalWidth
    ? { width: picture.naturalWidth, height: picture.naturalHeight }
    : undefined;
  return content.size ?? pictureSize ?? ASSUMED_SIZE;
}

/** For each fixed page that faces another, that page's index. As in print, an opening page stands alone. */
export function facingPages(chapters: Chapter[], direction: 'ltr' | 'rtl'): Map<number, number> {
  const [leading, trailing] = direction === 'ltr' ? ['left', 'right'] : ['right', 'left'];
  const facing = new Map<number, number>();
  let previous: string | undefined = leading;
  for (const [index, { fixed, linear, side: stated }] of chapters.entries()) {
    const side: string | undefined =
      fixed && linear ? (stated ?? (previous === leading ? trailing : leading)) : undefined;
    if (index > 0 && previous === leading && side === trailing)
      facing.set(index, index - 1).set(index - 1, index);
    previous = side;
  }
  return facing;
}
