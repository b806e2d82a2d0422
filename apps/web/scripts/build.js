// Writes the site to out/.
import { execFileSync } from 'node:child_process';
import { existsSync, globSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { build } from 'esbuild';
import { bundledFiles, writeNpmNotices } from '../../../tools/notices.mjs';
import { KEY_WORKER } from './key-worker.js';
import { copyPdfLibrary } from './pdf-library.js';
import { bundleServiceWorker } from './service-worker.js';

const IN_WORKSPACE = 'turbopack:///[project]/';

/** A package's own source maps name files that it does not ship, even outside its folder. Its manifest stands in. */
function shippedFile(file) {
  const [folder, name] = /^.*\/\.pnpm\/(@?[^@]+)@[^/]+/.exec(file) ?? [];
  return !folder || existsSync(file)
    ? file
    : join(folder, 'node_modules', name.replace('+', '/'), 'package.json');
}

/** Next.js says what it bundled only in source maps. They are not shipped. */
function takeSourceMaps() {
  for (const file of globSync('out/_next/**/*.{js,css}')) {
    writeFileSync(file, readFileSync(file, 'utf8').replace(/\s*\/[/*]# sourceMappingURL=.*\s*$/, ''));
  }
  return globSync('out/_next/**/*.map').flatMap((file) => {
    const map = JSON.parse(readFileSync(file, 'utf8'));
    rmSync(file);
    return [map, ...(map.sections ?? []).map((section) => section.map)]
      .flatMap(({ sources = [] }) => sources.map(decodeURIComponent))
      .filter((source) => source.startsWith(IN_WORKSPACE))
      .map((source) => shippedFile(join('../..', source.slice(IN_WORKSPACE.length))));
  });
}

rmSync(KEY_WORKER.outdir, { recursive: true, force: true });
const files = [...bundledFiles(await build(KEY_WORKER)), ...(await copyPdfLibrary())];
execFileSync('next', ['build'], { stdio: 'inherit' });
files.push(...takeSourceMaps());
await bundleServiceWorker();
writeNpmNotices('out/NOTICES.txt', files);
