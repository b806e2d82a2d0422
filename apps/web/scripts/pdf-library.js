// Copies PDF.js into public/pdfjs/, so that the app serves all that a PDF needs from its own origin.
import { cp, rm, writeFile } from 'node:fs/promises';
import { basename } from 'node:path';

const from = new URL('./', import.meta.resolve('pdfjs-dist/package.json'));
const to = new URL('../public/pdfjs/', import.meta.url);
// The legacy build brings along what Safari lacks.
const PARTS = [
  'LICENSE',
  'legacy/build/pdf.min.mjs',
  'legacy/build/pdf.worker.min.mjs',
  'cmaps',
  'iccs',
  'standard_fonts',
  'wasm',
];
// The engine for a PDF's scripts, and decoders for browsers without WebAssembly.
const LEFT_OUT = /quickjs|nowasm/i;

/** Resolves with the files that it copied. */
export async function copyPdfLibrary() {
  const copied = [];
  const filter = (path) => !LEFT_OUT.test(basename(path)) && copied.push(path) > 0;
  await rm(to, { recursive: true, force: true });
  for (const part of PARTS)
    await cp(new URL(part, from), new URL(basename(part), to), { recursive: true, filter });
  // For startIdleWorker, in src/reader/pdf/pdf-file.ts.
  await writeFile(new URL('idle.mjs', to), 'close();\n');
  return copied;
}
