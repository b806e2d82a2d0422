import type { Appearance } from '../renderer.ts';
import type { Size, Stage } from '../stage.ts';
import type { ChapterContent } from './chapter-content.ts';
import { ChapterFrame } from './chapter-frame.ts';
import { FlowingText } from './flowing-text.ts';
import { strip, TEXT_DEFAULTS } from './page-styles.ts';

/** Whatever hid the excerpt in its chapter, or set it in its place there, gives way. */
const EXCERPT_STYLES = `
html { padding: 4px !important; }
[data-rf-around] { display: contents !important; visibility: visible !important; }
[data-rf-excerpt] {
  visibility: visible !important; opacity: 1 !important; position: static !important; float: none !important;
  margin-inline: 0 !important; writing-mode: horizontal-tb !important;
}
[data-rf-excerpt]:not(table, math) { display: block !important; }`;

const AT_FULL_SIZE = `
html { inline-size: fit-content !important; }
[data-rf-excerpt] { max-width: none !important; max-height: none !important; }
[data-rf-excerpt]:is(img, svg) { height: auto !important; }`;

/** A copy of some siblings, inside empty copies of the elements around them, so that the book's styles still apply. */
export function excerptOf(content: ChapterContent, elements: Element[]): ChapterContent {
  const excerpt: ChapterContent = {
    ...content,
    links: new Map(),
    recordings: new Map(),
    noteMarks: new Set(),
  };
  let nodes: Element[] = elements.map((element) => {
    const copy = element.cloneNode(true) as HTMLElement;
    const copies = [copy, ...copy.querySelectorAll('*')];
    for (const [index, original] of [element, ...element.querySelectorAll('*')].entries()) {
      const [twin, link, recording] = [
        copies[index],
        content.links.get(original),
        content.recordings.get(original),
      ];
      if (twin && link) excerpt.links.set(twin, link);
      if (twin && recording) excerpt.recordings.set(twin, recording);
      twin?.removeAttribute('data-rf-away');
    }
    copy.style.removeProperty('zoom');
    copy.setAttribute('data-rf-excerpt', '');
    return copy;
  });
  for (
    let around = elements[0]?.parentElement;
    around && around !== content.body;
    around = around.parentElement
  ) {
    const copy = around.cloneNode() as Element;
    copy.removeAttribute('data-rf-away');
    copy.setAttribute('data-rf-around', '');
    copy.append(...nodes);
    nodes = [copy];
  }
  excerpt.root = content.root.cloneNode() as HTMLElement;
  excerpt.body = content.body.cloneNode() as HTMLElement;
  excerpt.body.style.setProperty('writing-mode', 'horizontal-tb', 'important');
  excerpt.body.append(...nodes);
  return excerpt;
}

/** Shows an excerpt in a frame of its own size. A note wraps to the stage's width, and anything else keeps its own. */
export async function showExcerpt(
  stage: Stage,
  excerpt: ChapterContent,
  appearance: Appearance,
  wraps: boolean,
): Promise<{ frame: ChapterFrame; size: Size }> {
  const frame = await ChapterFrame.open(stage, excerpt, TEXT_DEFAULTS);
  const text = new FlowingText(frame);
  const { width } = stage.size;
  const page = { width, height: innerHeight, columns: 1, gap: 8, vertical: false, justifies: false };
  frame.moveTo({ left: 0, top: 0, width, height: 1 });
  await text.set(appearance, strip(page) + EXCERPT_STYLES + (wraps ? '' : AT_FULL_SIZE));
  await (wraps ? text.bringIntoView(page, false) : frame.settle());
  const size = { width: text.root.scrollWidth, height: text.root.scrollHeight };
  frame.moveTo({ left: 0, top: 0, ...size });
  frame.reveal();
  return { frame, size };
}
