import type { PDFDocumentProxy } from 'pdfjs-dist';
import { Places, type Place } from '../places.ts';
import type { BookIndex, ContentsItem } from '../renderer.ts';
import { clamp } from '../stage.ts';
import type { PartText } from '../text/search.ts';
import type { PdfFile } from './pdf-file.ts';

/** A page, counted from 0, and a share of its height. */
export interface Anchor {
  page: number;
  fraction: number;
}

/** A name, or a page followed by how to show it (ISO 32000-2, 12.3.2). */
export type PdfDestination = string | unknown[];

interface OutlineItem {
  title: string;
  dest: PdfDestination | null;
  items: OutlineItem[];
}

/** Where each kind of destination holds its top edge. */
const TOP_INDEX: Record<string, number> = { XYZ: 3, FitH: 2, FitBH: 2, FitR: 5 };

/** Where things are in a PDF. Nothing is looked up until it is asked for, as each page costs a download. */
export class PdfIndex implements BookIndex {
  readonly places = new Places('pdf1');
  readonly partCount: number;
  readonly #file: PdfFile;
  readonly #pdf: PDFDocumentProxy;
  #contents: ContentsItem[] | undefined;

  constructor(file: PdfFile, pdf: PDFDocumentProxy) {
    this.#file = file;
    this.#pdf = pdf;
    this.partCount = pdf.numPages;
  }

  async contents(): Promise<ContentsItem[]> {
    return (this.#contents ??= await this.#file.wait(this.#readOutline()));
  }

  async textOf(part: number): Promise<PartText> {
    const content = this.#pdf.getPage(part + 1).then((page) => page.getTextContent());
    // A damaged page has no text to find.
    const { items } = await this.#file.wait(content.catch(() => ({ items: [] })));
    const text = items.map((item) => ('str' in item ? item.str + (item.hasEOL ? '\n' : '') : '')).join('');
    return { text, labelAt: () => `Page ${part + 1}` };
  }

  placeAt(progress: number): Place {
    const page = clamp(Math.round(progress * this.partCount) - 1, 0, this.partCount - 1);
    return this.places.format(page, { fraction: 0 });
  }

  progressAt(page: number, fraction: number): number {
    return (page + fraction) / this.partCount;
  }

  /** `from` is the page of the link, where she stays if it leads nowhere. */
  placeOf(from: number, destination: PdfDestination): Place {
    return this.places.format(from, { id: JSON.stringify(destination) });
  }

  /** For the id in a place that `placeOf` made. */
  anchorOf(id: string): Promise<Anchor | undefined> {
    return this.#file.wait(this.#resolve(id).catch(() => undefined));
  }

  async #resolve(id: string): Promise<Anchor> {
    const { page, parts } = await this.#pageOf(JSON.parse(id) as PdfDestination);
    const top = parts[TOP_INDEX[(parts[1] as { name: string }).name] ?? -1];
    const viewport = (await this.#pdf.getPage(page + 1)).getViewport({ scale: 1 });
    if (typeof top !== 'number' || viewport.rotation !== 0) return { page, fraction: 0 };
    const [, y] = viewport.convertToViewportPoint(0, top) as [number, number];
    return { page, fraction: clamp(y / viewport.height, 0, 1) };
  }

  async #pageOf(destination: PdfDestination): Promise<{ page: number; parts: unknown[] }> {
    const parts: unknown[] =
      typeof destination === 'string' ? ((await this.#pdf.getDestination(destination)) ?? []) : destination;
    const target = parts[0] as number | { num: number; gen: number };
    return { page: typeof target === 'number' ? target : await this.#pdf.getPageIndex(target), parts };
  }

  async #readOutline(): Promise<ContentsItem[]> {
    const flatten = (items: OutlineItem[], depth: number): (OutlineItem & { depth: number })[] =>
      items.flatMap((item) => [{ ...item, depth }, ...flatten(item.items, depth + 1)]);
    const outline = (await this.#pdf.getOutline()) as OutlineItem[] | null;
    const items = flatten(outline ?? [], 0).map(async ({ title, dest, depth }) => {
      const found = dest && (await this.#pageOf(dest).catch(() => undefined));
      if (!dest || !found) return [];
      return [{ label: title, depth, page: found.page + 1, place: this.placeOf(found.page, dest) }];
    });
    return (await Promise.all(items)).flat();
  }
}
