// Bundles `rainforest/client` with no dependencies: once for Node, once for browsers, and one set of types.
import { rm, writeFile } from 'node:fs/promises';
import { generateDtsBundle } from 'dts-bundle-generator';
import { build } from 'esbuild';
import { bundledFiles, writeNpmNotices } from '../../../tools/notices.mjs';

const ENTRIES = { client: 'src/index.ts', files: 'src/node/index.ts' };
const common = {
  bundle: true,
  splitting: true,
  metafile: true,
  format: 'esm',
  chunkNames: 'parts/[name]-[hash]',
  logLevel: 'warning',
};

await rm('dist', { recursive: true, force: true });
const bundles = await Promise.all([
  build({
    ...common,
    entryPoints: ENTRIES,
    outdir: 'dist/node',
    platform: 'node',
    target: 'node20',
    banner: {
      js: "import { createRequire as bundleRequire } from 'node:module'; const require = bundleRequire(import.meta.url); const __filename = require('node:url').fileURLToPath(import.meta.url);",
    },
  }),
  build({ ...common, entryPoints: { client: ENTRIES.client }, outdir: 'dist/browser', target: 'es2023' }),
]);
writeNpmNotices('dist/NOTICES.txt', bundles.flatMap(bundledFiles));

const declarations = generateDtsBundle(
  Object.values(ENTRIES).map((filePath) => ({
    filePath,
    libraries: {
      inlinedLibraries: ['catalogue', 'ebook', 'pq-wasm', 'protocol', 'statement', 'toolkit'].map(
        (name) => `@rainforest/${name}`,
      ),
      allowedTypesLibraries: [],
    },
    output: { noBanner: true, exportReferencedTypes: false },
  })),
  { preferredConfigPath: 'scripts/tsconfig.sdk.json' },
);
await Promise.all(Object.keys(ENTRIES).map((name, at) => writeFile(`dist/${name}.d.ts`, declarations[at])));
