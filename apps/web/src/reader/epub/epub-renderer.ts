import { openEpub, readContents, readPageList } from '@rainforest/ebook';
import type { Renderer, RendererHost } from '../renderer.ts';
import { loadChapter } from './chapter-content.ts';
import { ChapterRenderer } from './chapter-renderer.ts';
import { EpubIndex } from './epub-index.ts';
import { readingFontCss } from './reading-font.ts';
import { ChapterResources, SharedFiles } from './resources.ts';

export async function openEpubRenderer(host: RendererHost): Promise<Renderer> {
  const [epub] = await Promise.all([openEpub(host.source), readingFontCss(host.appearance().font)]);
  const files = new SharedFiles();
  return new ChapterRenderer(host, {
    chapters: epub.chapters,
    direction: epub.direction,
    language: epub.language,
    index: new EpubIndex(epub, await readContents(epub), await readPageList(epub)),
    hasPageNumbers: false,
    load(chapter, _, cleanUps) {
      const resources = new ChapterResources(epub, files);
      cleanUps.push(() => {
        resources.release();
      });
      return loadChapter(epub, chapter, resources);
    },
  });
}
