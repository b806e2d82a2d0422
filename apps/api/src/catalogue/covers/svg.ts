import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import cyrillic from '@fontsource-variable/literata/files/literata-cyrillic-wght-normal.woff2';
import greek from '@fontsource-variable/literata/files/literata-greek-wght-normal.woff2';
import latinExtended from '@fontsource-variable/literata/files/literata-latin-ext-wght-normal.woff2';
import latin from '@fontsource-variable/literata/files/literata-latin-wght-normal.woff2';
import { initWasm, Resvg } from '@resvg/resvg-wasm';
import resvgWasm from '@resvg/resvg-wasm/index_bg.wasm';

const shipped = (path: string): Buffer<ArrayBuffer> => readFileSync(join(__dirname, path));

/** The machine's own fonts are never used, so that every copy of the API draws the same picture. */
const font = { fontBuffers: [latin, latinExtended, cyrillic, greek].map(shipped) };

let starting: Promise<void> | undefined;

/** A PNG that fits that size, whatever size the SVG states. */
export async function drawSvg(svg: Uint8Array, width: number, height: number): Promise<Uint8Array> {
  await (starting ??= initWasm(shipped(resvgWasm)));
  const measured = new Resvg(svg, { font });
  const isWide = measured.width * height > measured.height * width;
  measured.free();
  const fitTo = isWide
    ? ({ mode: 'width', value: width } as const)
    : ({ mode: 'height', value: height } as const);
  const drawing = new Resvg(svg, { font, fitTo });
  const picture = drawing.render();
  const png = picture.asPng();
  picture.free();
  drawing.free();
  return png;
}
