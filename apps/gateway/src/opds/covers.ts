// Covers come from the thumbnails that every device holds, since asking the library for a larger one would name the book.
import webpDecoder from '@jsquash/webp/codec/dec/webp_dec.wasm';
import decodeWebp, { init } from '@jsquash/webp/decode.js';
import type { Thumbnail } from '@rainforest/client';
import { SVG_TYPE } from '@rainforest/protocol/book';
import { encode as encodeJpeg } from 'jpeg-js';

const QUALITY = 85;
const WHITE = 255;

let decoderReady: Promise<void> | undefined;

export const coverTypeOf = ({ mediaType }: Thumbnail): string =>
  mediaType === SVG_TYPE ? SVG_TYPE : 'image/jpeg';

/** OPDS does not allow WebP. */
export async function coverOf({ bytes, mediaType }: Thumbnail): Promise<Buffer> {
  if (mediaType === SVG_TYPE) return Buffer.from(bytes);
  await (decoderReady ??= init({ wasmBinary: webpDecoder.slice().buffer }));
  const { width, height, data } = await decodeWebp(bytes.slice().buffer);
  const onWhite = data.map((value, at) => WHITE - ((WHITE - value) * (data[at | 3] ?? WHITE)) / WHITE);
  return encodeJpeg({ width, height, data: onWhite }, QUALITY).data;
}
