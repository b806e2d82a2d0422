// Draws covers. It is an entry of its own because of its size: nothing that a reader loads may import it.
import type { ByteSource } from '@rainforest/protocol/bytes';
import type { Cover } from '../formats/cover.ts';
import { drawFirstPage } from './pdf-cover.ts';

const MAX_DRAWING_MS = 10_000;

let lastDrawing: Promise<unknown> = Promise.resolve();

/** A PDF's first page, or null if it gives no cover. Calls take turns, since each can need much memory. */
export async function drawPdfCover(source: ByteSource): Promise<Cover | null> {
  const drawing = lastDrawing.then(() => drawFirstPage(source, Date.now() + MAX_DRAWING_MS));
  lastDrawing = drawing.catch(() => undefined);
  const bytes = await drawing;
  return bytes && { bytes, mediaType: 'image/jpeg' };
}
