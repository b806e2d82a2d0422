import type { PDFDocumentProxy } from 'pdfjs-dist';
import { damagedPage, drawPage, type DrawnPage } from './drawn-page.ts';
import type { PdfFile } from './pdf-file.ts';

const A4 = Math.SQRT2;

/** Draws a PDF's pages into an element, hidden, and keeps them until they are let go. */
export class PageCache {
  /** Each page's latest drawing. */
  readonly drawn = new Map<number, DrawnPage>();
  readonly #file: PdfFile;
  readonly #pdf: PDFDocumentProxy;
  readonly #parent: HTMLElement;
  readonly #drawings = new Map<number, { width: number; done: Promise<DrawnPage> }>();
  readonly #aspects = new Map<number, number>();

  constructor(file: PdfFile, pdf: PDFDocumentProxy, parent: HTMLElement) {
    this.#file = file;
    this.#pdf = pdf;
    this.#parent = parent;
  }

  /** Height over width. A page that is not yet loaded is taken to be like the first that was. */
  aspectOf(page: number): number {
    return this.#aspects.get(page) ?? this.#aspects.values().next().value ?? A4;
  }

  async measure(page: number): Promise<number> {
    const loaded = await this.#file.wait(this.#pdf.getPage(page + 1).catch(() => undefined));
    const size = loaded?.getViewport({ scale: 1 });
    if (size) this.#aspects.set(page, size.height / size.width);
    return this.aspectOf(page);
  }

  draw(page: number, width: number): Promise<DrawnPage> {
    let drawing = this.#drawings.get(page);
    if (drawing?.width !== width) {
      drawing = { width, done: this.#draw(page, width) };
      this.#drawings.set(page, drawing);
    }
    return this.#file.wait(drawing.done);
  }

  keepOnly(keeps: (page: number) => boolean): void {
    for (const page of [...this.#drawings.keys()].filter((each) => !keeps(each))) {
      this.drawn.get(page)?.release();
      this.drawn.delete(page);
      this.#drawings.delete(page);
    }
  }

  async #draw(page: number, width: number): Promise<DrawnPage> {
    const drawn = await this.#pdf
      .getPage(page + 1)
      .then((loaded) => drawPage(this.#file.library, loaded, width))
      .catch(() => damagedPage(page + 1, width, this.aspectOf(page)));
    if (this.#drawings.get(page)?.width !== width) {
      drawn.release();
      return drawn;
    }
    this.drawn.get(page)?.release();
    this.drawn.set(page, drawn);
    this.#aspects.set(page, drawn.aspect);
    // In reading order, for a screen reader.
    const later = Math.min(...[...this.drawn.keys()].filter((each) => each > page));
    this.#parent.insertBefore(drawn.element, this.drawn.get(later)?.element ?? null);
    return drawn;
  }
}
