// Bundles the program in which the API makes thumbnails. Its WebAssembly and fonts lie beside it.
import { join } from 'node:path';
import { section } from '../../../tools/notices.mjs';

/** Options for esbuild. `outdir` is an absolute path. */
export const thumbnailerBundle = (outdir) => ({
  absWorkingDir: join(import.meta.dirname, '..'),
  entryPoints: ['../api/src/catalogue/covers/thumbnailer-main.ts'],
  outfile: join(outdir, 'lib/thumbnailer/main.cjs'),
  bundle: true,
  loader: { '.wasm': 'file', '.woff2': 'file' },
  platform: 'node',
  // CanvasKit reads `__dirname`.
  format: 'cjs',
  target: 'node20',
  logLevel: 'warning',
});

/** What the two packages compile into their WebAssembly, and give no notice of. */
export const THUMBNAILER_REMARKS = [
  section('The libraries in CanvasKit', [
    'This software is based in part on the work of the Independent JPEG Group.',
    'Portions of this software are copyright The FreeType Project (https://freetype.org). All rights reserved.',
    [
      'libjpeg-turbo: IJG, BSD-3-Clause and Zlib, https://github.com/libjpeg-turbo/libjpeg-turbo/blob/main/LICENSE.md',
      'libpng: libpng-2.0, https://github.com/pnggroup/libpng/blob/libpng16/LICENSE',
      'libwebp: BSD-3-Clause, Copyright Google Inc., https://github.com/webmproject/libwebp/blob/main/COPYING',
      'Wuffs: Apache-2.0, https://github.com/google/wuffs',
      'zlib: Zlib, https://zlib.net/zlib_license.html',
      'Brotli: MIT, Copyright the Brotli Authors, https://github.com/google/brotli/blob/master/LICENSE',
      'FreeType: FTL, https://freetype.org/license.html',
      'HarfBuzz: MIT-Modern-Variant, https://github.com/harfbuzz/harfbuzz/blob/main/COPYING',
      'ICU: Unicode-3.0, https://www.unicode.org/license.txt',
      'Emscripten and musl: MIT, https://github.com/emscripten-core/emscripten/blob/main/LICENSE',
    ].join('\n'),
  ]),
  section('The source of resvg', [
    'resvg-js and resvg are included unchanged, under the Mozilla Public License 2.0, https://mozilla.org/MPL/2.0/. ' +
      'Their source, which names the Rust crates that they use, is at https://github.com/thx/resvg-js and https://github.com/linebender/resvg.',
  ]),
];
