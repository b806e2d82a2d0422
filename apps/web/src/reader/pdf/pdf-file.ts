import type { ByteSource } from '@rainforest/protocol/bytes';
import { RainforestError } from '@rainforest/protocol/errors';
import type * as PdfJs from 'pdfjs-dist';

export type PdfLibrary = typeof PdfJs;

/** scripts/pdf-library.js puts PDF.js here, with its fonts, character maps and decoders. */
const HOME = '/pdfjs/';
/** In milliseconds. Work that takes longer may be waiting for a range that failed. */
const STALL = 1000;

/**
 * When a saved page starts a worker, the browser asks the server whether the page has changed. A book of another
 * format therefore starts one too, or that request would show that she has opened a PDF.
 */
export function startIdleWorker(): void {
  if ('serviceWorker' in navigator && navigator.serviceWorker.controller)
    new Worker(`${HOME}idle.mjs`, { type: 'module' });
}

/** A PDF that PDF.js reads in a worker, asking for only the ranges that it needs. */
export class PdfFile {
  readonly library: PdfLibrary;
  readonly #source: ByteSource;
  readonly #range: PdfJs.PDFDataRangeTransport;
  readonly #worker: Worker;
  readonly #waiting = new Set<(error: unknown) => void>();
  readonly #failedRanges: [number, number][] = [];
  #pdf: PdfJs.PDFDocumentProxy | undefined;
  #closed = false;

  private constructor(library: PdfLibrary, worker: Worker, source: ByteSource) {
    this.library = library;
    this.#worker = worker;
    this.#source = source;
    this.#range = new library.PDFDataRangeTransport(source.size, null);
    this.#range.requestDataRange = (begin, end) => {
      this.#fetch(begin, end);
    };
  }

  static async open(source: ByteSource): Promise<{ file: PdfFile; pdf: PdfJs.PDFDocumentProxy }> {
    const worker = new Worker(`${HOME}pdf.worker.min.mjs`, { type: 'module' });
    const workerMissing = new Promise<undefined>((resolve) => {
      worker.onerror = (event) => {
        if (!(event instanceof ErrorEvent)) resolve(undefined);
      };
    });
    const address = `${HOME}pdf.min.mjs`;
    const library = (await import(/* turbopackIgnore: true */ address).catch(() => {
      worker.terminate();
      throw notLoaded();
    })) as PdfLibrary;
    const file = new PdfFile(library, worker, source);
    try {
      file.#pdf = await file.wait(Promise.race([file.#load(), workerMissing]));
      if (!file.#pdf) throw notLoaded();
      return { file, pdf: file.#pdf };
    } catch (error) {
      file.close();
      throw error;
    }
  }

  /**
   * Wraps all that is asked of PDF.js, which cannot be told that a range failed and would wait for ever.
   * The work stays pending. Such ranges are fetched again when work stalls, so that they fail no other page.
   */
  wait<T>(work: Promise<T>): Promise<T> {
    const stall = setInterval(() => {
      for (const [begin, end] of this.#failedRanges.splice(0)) this.#fetch(begin, end);
    }, STALL);
    let fail: (error: unknown) => void;
    return new Promise<T>((resolve, reject) => {
      this.#waiting.add((fail = reject));
      work.then(resolve, reject);
    }).finally(() => {
      clearInterval(stall);
      this.#waiting.delete(fail);
    });
  }

  close(): void {
    this.#closed = true;
    this.#fail(new Error('The book is closed.'));
    const stop = (): void => {
      this.#worker.terminate();
    };
    // Destroying takes the document's fonts out of the page. Done to one that never opened, it throws.
    if (this.#pdf) this.#pdf.loadingTask.destroy().then(stop, stop);
    else stop();
  }

  /** A PDF's scripts and forms run only in PDF.js's viewer and sandbox, and the app holds neither. */
  async #load(): Promise<PdfJs.PDFDocumentProxy> {
    const { getDocument, PDFWorker, VerbosityLevel } = this.library;
    const folder = (name: string): string => new URL(`${HOME}${name}/`, location.href).href;
    const task = getDocument({
      range: this.#range,
      worker: PDFWorker.create({ port: this.#worker, verbosity: VerbosityLevel.ERRORS }),
      disableAutoFetch: true,
      disableStream: true,
      enableXfa: false,
      useSystemFonts: false,
      cMapUrl: folder('cmaps'),
      iccUrl: folder('iccs'),
      standardFontDataUrl: folder('standard_fonts'),
      wasmUrl: folder('wasm'),
      verbosity: VerbosityLevel.ERRORS,
    });
    return task.promise.catch((cause: unknown) => {
      throw (cause as Error).name === 'PasswordException'
        ? new RainforestError('BAD_INPUT', 'The PDF is locked with a password.')
        : new RainforestError('DAMAGED', 'The PDF cannot be opened.', { cause });
    });
  }

  #fetch(begin: number, end: number): void {
    this.#source.read(begin, end - begin).then(
      (bytes) => {
        // A copy, because PDF.js takes the whole buffer for itself.
        if (!this.#closed) this.#range.onDataRange(begin, new Uint8Array(bytes));
      },
      (error: unknown) => {
        this.#failedRanges.push([begin, end]);
        this.#fail(error);
      },
    );
  }

  #fail(error: unknown): void {
    for (const reject of this.#waiting) reject(error);
  }
}

function notLoaded(): RainforestError {
  return new RainforestError('UNAVAILABLE', 'The part of this page that shows PDFs could not be loaded.');
}
