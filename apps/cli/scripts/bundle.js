import { rm } from 'node:fs/promises';
import { resolve } from 'node:path';
import { build } from 'esbuild';
import { bundledFiles, writeNpmNotices } from '../../../tools/notices.mjs';
import { commandBundle } from './command.js';
import { bindDemoBooks } from './demo-books.js';
import { THUMBNAILER_REMARKS, thumbnailerBundle } from './thumbnailer.js';

await rm('dist', { recursive: true, force: true });
await bindDemoBooks('demo-books', 'dist/demo-books');
const results = await Promise.all(
  [commandBundle, thumbnailerBundle].map((bundle) => build({ ...bundle(resolve('dist')), metafile: true })),
);
writeNpmNotices('dist/NOTICES.txt', results.flatMap(bundledFiles), THUMBNAILER_REMARKS);
