// Turns a cover into its thumbnail. Only the thumbnailer's own process imports this.
import { join } from 'node:path';
import { SVG_TYPE } from '@rainforest/protocol/book';
import startSkia, { type CanvasKit, type Image } from 'canvaskit-wasm/full';
import skiaWasm from 'canvaskit-wasm/bin/full/canvaskit.wasm';
import { imageDimensionsFromData } from 'image-dimensions';

/** A cover in a list is about 160 CSS pixels wide, in a frame of 2 by 3. */
const WIDTH = 192;
const HEIGHT = 288;
const MAX_BYTES = 4608;
const MAX_PIXELS = 50_000_000;
/** Pairs of a share of that size and a WebP quality. A busy picture goes further down to fit. */
const ATTEMPTS = [
  [1, 80],
  [1, 60],
  [1, 40],
  [0.85, 40],
  [0.85, 25],
  [0.7, 35],
  [0.6, 30],
  [0.45, 30],
  [0.3, 30],
] as const;

let starting: Promise<CanvasKit> | undefined;

/** A WebP, upright and on white. Throws if the cover cannot be decoded. */
export async function makeThumbnail(cover: Uint8Array, mediaType: string): Promise<Uint8Array> {
  const skia = await (starting ??= startSkia({ locateFile: () => join(__dirname, skiaWasm) }));
  const encoded =
    mediaType === SVG_TYPE ? await (await import('./svg.ts')).drawSvg(cover, 2 * WIDTH, 2 * HEIGHT) : cover;
  // Skia decodes all of a picture at once, so its header is asked first.
  const stated = imageDimensionsFromData(encoded);
  if (stated && stated.width * stated.height > MAX_PIXELS) {
    throw new Error(`It has ${stated.width} by ${stated.height} pixels, which is too many.`);
  }
  const image = skia.MakeImageFromEncoded(encoded);
  if (!image) throw new Error('It cannot be decoded.');
  const scale = Math.min(WIDTH / image.width(), HEIGHT / image.height(), 1);
  // Skia's mipmaps blur, so they only go as far as twice the size.
  const large = resized(skia, image, Math.min(2 * scale, 1));
  image.delete();
  try {
    for (const [share, quality] of ATTEMPTS) {
      const small = resized(skia, large, share * Math.max(scale, 0.5));
      const webp = toWebp(skia, small, quality);
      small.delete();
      if (webp.length <= MAX_BYTES) return webp;
    }
    throw new Error('It cannot be made small enough.');
  } finally {
    large.delete();
  }
}

function resized(skia: CanvasKit, image: Image, scale: number): Image {
  const side = (length: number): number => Math.max(1, Math.round(length * scale));
  const [width, height] = [side(image.width()), side(image.height())];
  const surface = skia.MakeSurface(width, height);
  if (!surface) throw new Error('There is no memory to draw it in.');
  const whole = skia.XYWHRect(0, 0, image.width(), image.height());
  const { FilterMode, MipmapMode } = skia;
  surface
    .getCanvas()
    .drawImageRectOptions(
      image,
      whole,
      skia.XYWHRect(0, 0, width, height),
      FilterMode.Linear,
      MipmapMode.Nearest,
    );
  const result = surface.makeImageSnapshot();
  surface.dispose();
  return result;
}

function toWebp(skia: CanvasKit, image: Image, quality: number): Uint8Array {
  const { AlphaType, ColorSpace, ColorType } = skia;
  const layout = { width: image.width(), height: image.height(), colorType: ColorType.RGBA_8888 };
  const read = { ...layout, alphaType: AlphaType.Premul, colorSpace: ColorSpace.SRGB };
  const pixels = image.readPixels(0, 0, read) as Uint8Array;
  // Skia leaves clear what it cannot decode.
  if (pixels.every((value) => value === 0)) throw new Error('It is damaged or empty.');
  // Every fourth byte is an alpha, by which the three before it are already multiplied.
  const onWhite = pixels.map((value, at) => value + 255 - (pixels[at | 3] ?? 0));
  // With a colour space, the file would carry a profile of some 500 bytes.
  const plain = { ...layout, alphaType: AlphaType.Opaque, colorSpace: null as never };
  const opaque = skia.MakeImage(plain, onWhite, 4 * layout.width);
  const webp = opaque?.encodeToBytes(skia.ImageFormat.WEBP, quality);
  opaque?.delete();
  if (!webp) throw new Error('It cannot be encoded.');
  return webp;
}
