import type { ByteSource } from '@rainforest/protocol/bytes';
import { RainforestError } from '@rainforest/protocol/errors';
import type { StatedDetails } from './details.ts';
import { lockedByDrm } from './encryption.ts';
import { statedInPdf } from './pdf-details.ts';
import { loadPdfLibrary } from './pdf-library.ts';

/** How far from the end a PDF's closing mark may lie, as some tools pad a file. */
const TAIL_BYTES = 64 * 1024;
/** PDF.js starts an object afresh at each range that it lacks, so one that sprawls would take hours. */
const MAX_SECONDS = 15;

/** `head` is the file's first kilobyte as text. */
export async function readPdfDetails(source: ByteSource, head: string): Promise<StatedDetails> {
  await refuseIfCutShort(source, head);
  const { getDocument, PDFDataRangeTransport, VerbosityLevel } = await loadPdfLibrary();

  const range = new PDFDataRangeTransport(source.size, null);
  const deadline = Date.now() + MAX_SECONDS * 1000;
  // PDF.js has no way to hear that a range failed, and would wait for ever.
  const readFailure = new Promise<never>((_, reject) => {
    range.requestDataRange = (begin, end) => {
      if (Date.now() > deadline) {
        reject(new RainforestError('TOO_LARGE', `The PDF takes over ${MAX_SECONDS} seconds to open.`));
        return;
      }
      source
        .read(begin, end - begin)
        .then((bytes) => {
          // A copy, because PDF.js takes the whole buffer for itself.
          range.onDataRange(begin, new Uint8Array(bytes));
        })
        .catch(reject);
    };
  });
  const task = getDocument({
    range,
    disableAutoFetch: true,
    disableStream: true,
    verbosity: VerbosityLevel.ERRORS,
  });
  const parsed = task.promise
    .then((document) => document.getMetadata())
    .catch((error: unknown) => {
      throw explain(error);
    });
  const { info, metadata } = await Promise.race([parsed, readFailure]);
  // A failed task is left to the garbage collector: destroying one makes PDF.js reject a promise of its own.
  await task.destroy();

  return statedInPdf(info, (metadata as typeof metadata | null)?.getRaw() as string | undefined);
}

/** Left to itself, PDF.js would read all of such a file in search of what it can save. */
async function refuseIfCutShort(source: ByteSource, head: string): Promise<void> {
  const start = Math.max(0, source.size - TAIL_BYTES);
  const tail = new TextDecoder('latin1').decode(await source.read(start, source.size - start));
  // A linearized file has a closing mark near its start as well, but states its length.
  const statedLength = Number(/\/Linearized[^>]*\/L\s+(\d+)/.exec(head)?.[1] ?? 0);
  const endsWhole = /startxref\s+\d+\s+%%EOF[\s\0]*$/.test(tail);
  if (!endsWhole && (!/%%EOF|startxref/.test(tail) || statedLength > source.size)) {
    throw new RainforestError('BAD_INPUT', 'The PDF is cut short: its end is missing.');
  }
}

function explain(error: unknown): RainforestError {
  const { name, message } = error as Error;
  if (name === 'PasswordException') {
    return new RainforestError('BAD_INPUT', 'The PDF is locked with a password. Add a copy without one.');
  }
  if (message.includes('allocation failed')) {
    return new RainforestError('TOO_LARGE', 'The PDF is too large for this device to open.');
  }
  if (message.includes('unknown encryption method')) return lockedByDrm();
  return new RainforestError('BAD_INPUT', 'The PDF is damaged and cannot be opened.', { cause: error });
}
