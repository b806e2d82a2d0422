// The baselines' code. It goes into a scratch copy of the build or the benchmark's own browser, never into the product.
import { cp, writeFile } from 'node:fs/promises';
import { basename, dirname, join } from 'node:path';
import { build } from 'esbuild';
import { scratchPath } from '../../e2e/support/scratch.js';
import { COMMAND } from '../../e2e/support/server.js';

/** Among the files that a browser may keep, as the real page's are. */
export const PLAIN_PAGE = '/_next/static/plain/';

const SOURCES = join(import.meta.dirname, '../../apps/web/test/reader');
const HTML = `<!doctype html><html lang="en"><meta charset="utf-8"><title>Plain</title>
<link rel="stylesheet" href="plain-page.css"><script type="module" src="plain-page.js"></script>
<div id="root"></div>`;

export async function commandWithPlainPage(): Promise<string> {
  const copy = scratchPath('dist');
  await cp(dirname(COMMAND), copy, { recursive: true });
  const outdir = join(copy, 'web', PLAIN_PAGE);
  await build({
    entryPoints: [join(SOURCES, 'plain-page.js')],
    outdir,
    bundle: true,
    splitting: true,
    minify: true,
    format: 'esm',
    loader: { '.woff2': 'file' },
    define: { 'process.env': '{}', 'process.env.NODE_ENV': '"production"' },
  });
  await writeFile(join(outdir, 'index.html'), HTML);
  return join(copy, basename(COMMAND));
}

export async function plainKeyringScript(): Promise<string> {
  const { outputFiles } = await build({
    entryPoints: [join(SOURCES, 'plain-keyring.js')],
    bundle: true,
    write: false,
  });
  return outputFiles.map(({ text }) => text).join('');
}
