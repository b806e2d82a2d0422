import { openArchive, readComic } from '@rainforest/ebook';
import type { ChapterContent } from '../epub/chapter-content.ts';
import { ChapterRenderer } from '../epub/chapter-renderer.ts';
import type { Renderer, RendererHost } from '../renderer.ts';
import { ComicIndex } from './comic-index.ts';
import { Pictures } from './pictures.ts';

const NOTICE_STYLE = 'p { margin: 45vh 15vw; font: 32px/1.4 sans-serif; text-align: center; }';

/** Shows a comic as a book of fixed pages. */
export async function openComicRenderer(host: RendererHost): Promise<Renderer> {
  const comic = await readComic(await openArchive(host.source));
  const pictures = new Pictures(comic);
  return new ChapterRenderer(host, {
    chapters: comic.pages.map(({ path, isDouble }) => ({
      path,
      linear: true,
      fixed: true,
      side: isDouble ? 'center' : undefined,
    })),
    direction: comic.direction,
    index: new ComicIndex(comic),
    hasPageNumbers: true,
    async load(_, page, cleanUps) {
      const picture = await pictures.of(page);
      if (!picture) return pageOf(notice(page));
      const url = URL.createObjectURL(picture);
      cleanUps.push(() => {
        URL.revokeObjectURL(url);
      });
      const image = Object.assign(new Image(), { alt: `Page ${page + 1}`, src: url });
      await new Promise((resolve) => (image.onload = image.onerror = resolve));
      return pageOf(image.naturalWidth > 0 ? image : notice(page));
    },
    onShown(first, last) {
      pictures.moveTo(first, last);
    },
  });
}

/** Stands in for a picture, so that she can read on past it. */
function notice(page: number): HTMLElement {
  const textContent = `Page ${page + 1} cannot be shown. It is damaged, too large, or in a format that this browser lacks.`;
  return Object.assign(document.createElement('p'), { textContent, lang: 'en' });
}

function pageOf(element: HTMLElement): ChapterContent {
  const [root, body] = [document.createElement('html'), document.createElement('body')];
  body.append(element);
  const styles = [{ css: NOTICE_STYLE, media: '' }];
  return {
    root,
    body,
    styles,
    links: new Map(),
    noteMarks: new Set(),
    recordings: new Map(),
    size: undefined,
  };
}
