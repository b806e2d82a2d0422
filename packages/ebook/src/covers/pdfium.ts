// PDF.js draws only on a browser's canvas. PDFium, in WebAssembly, draws the same pixels everywhere.
import { PDFiumModule } from '@hyzyla/pdfium/inline';
import { MIB } from '../formats/archive.ts';

const MAX_MEMORY = 512 * MIB;

/** The package types only those of PDFium's functions that it calls itself. */
export type Pdfium = Awaited<ReturnType<typeof PDFiumModule>> & {
  addFunction(callback: (...args: number[]) => number, signature: string): number;
  _FPDF_InitLibrary(): void;
  _FPDF_LoadCustomDocument(fileAccess: number, password: number): number;
  _FPDFBitmap_Create(width: number, height: number, hasAlpha: number): number;
  _FPDF_RenderPageBitmap_Start(...args: number[]): number;
  _FPDF_RenderPage_Close(page: number): void;
};

let compiled: WebAssembly.Module | undefined;

async function compile(): Promise<WebAssembly.Module> {
  // Imported thus, it stays a file of its own name, by which the page's service worker leaves it out.
  const { PDFIUM_WASM_BASE64 } = await import('@hyzyla/pdfium/base64');
  const text = atob(PDFIUM_WASM_BASE64);
  const bytes = new Uint8Array(text.length);
  for (let at = 0; at < text.length; at++) bytes[at] = text.charCodeAt(at);
  return WebAssembly.compile(bytes);
}

/** An instance for one file, so that it can be abandoned at any point. `onGrowth` may throw to stop it. */
export async function startPdfium(onGrowth: () => void): Promise<Pdfium> {
  const module = (compiled ??= await compile());
  const pdfium = (await new Promise<unknown>((resolve, reject) => {
    const options = {
      printErr: () => undefined,
      instantiateWasm(imports: WebAssembly.Imports, receive: (instance: WebAssembly.Instance) => void) {
        const env = imports.env as { emscripten_resize_heap: (size: number) => boolean };
        const grow = env.emscripten_resize_heap;
        env.emscripten_resize_heap = (size) => {
          onGrowth();
          return size >>> 0 <= MAX_MEMORY && grow(size);
        };
        WebAssembly.instantiate(module, imports).then(receive).catch(reject);
      },
    };
    PDFiumModule(options).then(resolve, reject);
  })) as Pdfium;
  pdfium._FPDF_InitLibrary();
  return pdfium;
}

/** A C structure whose fields are all of 32 bits. */
export function structure(pdfium: Pdfium, ...fields: number[]): number {
  const address = pdfium.wasmExports.malloc(4 * fields.length);
  pdfium.HEAP32.set(fields, address / 4);
  return address;
}
