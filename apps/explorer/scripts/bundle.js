// Bundles GraphiQL with all that it needs, fonts included. The API serves the result at /graphql.
import { rm } from 'node:fs/promises';
import { build } from 'esbuild';
import { bundledFiles, section, writeNpmNotices } from '../../../tools/notices.mjs';

/** GraphiQL's style sheet embeds them. */
const FONTS = [
  section('The font Fira Code', [
    'Copyright The Fira Code Project Authors. Licence: OFL-1.1, https://openfontlicense.org',
  ]),
  section('The font Roboto', [
    'Copyright Google Inc. Licence: Apache-2.0, https://www.apache.org/licenses/LICENSE-2.0',
  ]),
];

await rm('dist', { recursive: true, force: true });
const result = await build({
  entryPoints: ['src/index.html', 'src/explorer.tsx', 'src/style.css'],
  loader: { '.html': 'copy' },
  outdir: 'dist',
  bundle: true,
  minify: true,
  metafile: true,
  format: 'esm',
  target: 'es2023',
  logLevel: 'warning',
});
writeNpmNotices('dist/NOTICES.txt', bundledFiles(result), FONTS);
