import type { ByteSource } from '@rainforest/protocol/bytes';
import { encode } from 'jpeg-js';
import { HeldBlocks } from './held-blocks.ts';
import { type Pdfium, startPdfium, structure } from './pdfium.ts';

const BOX = { width: 600, height: 900 };
const JPEG_QUALITY = 80;
const WHITE = 0xffffffff;
/** FPDF_ANNOT, and FPDF_REVERSE_BYTE_ORDER for red before blue. */
const RENDER_FLAGS = 0x01 | 0x10;
const RENDER_DONE = 2;

interface Picture {
  width: number;
  height: number;
  data: Uint8Array;
}

/** Opens the file and draws its page, from the blocks that are held. */
type Attempt = () => Picture | undefined;

/** A PDF's first page as a JPEG. Null if it is blank, or cannot be drawn by `deadline` and within the limits. */
export async function drawFirstPage(source: ByteSource, deadline: number): Promise<Uint8Array | null> {
  const blocks = new HeldBlocks(source);
  let attempt: Attempt | undefined;
  do {
    attempt ??= await prepare(source.size, blocks, deadline);
    let picture: Picture | undefined;
    try {
      picture = attempt();
    } catch {
      // PDFium crashes if it lacks the middle of a stream, or memory. Neither is a reason to refuse the book.
      attempt = undefined;
    }
    if (!blocks.isLacking) return picture && !isBlank(picture) ? toJpeg(picture) : null;
  } while (Date.now() <= deadline && (await blocks.fetchLacked()));
  return null;
}

async function prepare(size: number, blocks: HeldBlocks, deadline: number): Promise<Attempt> {
  const stopIfLate = (): void => {
    if (Date.now() > deadline) throw new Error('The page takes too long to draw.');
  };
  const pdfium = await startPdfium(stopIfLate);
  const getBlock = pdfium.addFunction((_file, offset, address, length) => {
    stopIfLate();
    return Number(blocks.copy(offset, pdfium.HEAPU8.subarray(address, address + length)));
  }, 'iiiii');
  const needToPause = pdfium.addFunction(() => {
    stopIfLate();
    return Number(blocks.isLacking);
  }, 'ii');
  // FPDF_FILEACCESS and IFSDK_PAUSE.
  const file = structure(pdfium, size, getBlock, 0);
  const pause = structure(pdfium, 1, needToPause, 0);
  return () => {
    const document = pdfium._FPDF_LoadCustomDocument(file, 0);
    const page = document && pdfium._FPDF_LoadPage(document, 0);
    const picture = page && !blocks.isLacking ? draw(pdfium, page, pause) : undefined;
    pdfium._FPDF_ClosePage(page);
    pdfium._FPDF_CloseDocument(document);
    return picture;
  };
}

function draw(pdfium: Pdfium, page: number, pause: number): Picture | undefined {
  const [across, down] = [pdfium._FPDF_GetPageWidth(page), pdfium._FPDF_GetPageHeight(page)];
  const scale = Math.min(BOX.width / across, BOX.height / down);
  const [width, height] = [Math.round(across * scale), Math.round(down * scale)];
  const bitmap = pdfium._FPDFBitmap_Create(width, height, 0);
  if (!bitmap) return undefined;
  pdfium._FPDFBitmap_FillRect(bitmap, 0, 0, width, height, WHITE);
  const status = pdfium._FPDF_RenderPageBitmap_Start(
    bitmap,
    page,
    0,
    0,
    width,
    height,
    0,
    RENDER_FLAGS,
    pause,
  );
  pdfium._FPDF_RenderPage_Close(page);
  const start = pdfium._FPDFBitmap_GetBuffer(bitmap);
  const data = pdfium.HEAPU8.slice(start, start + 4 * width * height);
  pdfium._FPDFBitmap_Destroy(bitmap);
  return status === RENDER_DONE ? { width, height, data } : undefined;
}

/** The cloth cover, with its title, says more than an empty page would. */
function isBlank({ data }: Picture): boolean {
  return new Uint32Array(data.buffer).every((pixel) => pixel === WHITE);
}

function toJpeg(picture: Picture): Uint8Array {
  const { data } = encode(picture, JPEG_QUALITY) as { data: ArrayLike<number> };
  return new Uint8Array(data);
}
