import type * as PdfJs from 'pdfjs-dist/legacy/build/pdf.mjs';

let library: Promise<typeof PdfJs> | undefined;

/** Loads PDF.js on first use, set to parse in this thread, since a bundle has no worker file to start. */
export function loadPdfLibrary(): Promise<typeof PdfJs> {
  library ??= load().catch((error: unknown) => {
    library = undefined;
    throw error;
  });
  return library;
}

async function load(): Promise<typeof PdfJs> {
  // The one thing that Node 20 lacks and the legacy build does not bring along.
  if (!('withResolvers' in Promise)) Object.assign(Promise, { withResolvers });

  // @ts-expect-error The package has no types for this module, which registers itself when loaded.
  await import('pdfjs-dist/legacy/build/pdf.worker.mjs');
  // In Node it warns that it cannot draw, before it can be told to be quiet. Nothing is drawn here.
  const { warn } = console;
  console.warn = () => undefined;
  try {
    return await import('pdfjs-dist/legacy/build/pdf.mjs');
  } finally {
    console.warn = warn;
  }
}

function withResolvers(): object {
  const resolvers = {};
  const promise = new Promise((resolve, reject) => Object.assign(resolvers, { resolve, reject }));
  return { promise, ...resolvers };
}
