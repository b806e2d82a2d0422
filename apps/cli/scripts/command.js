// Bundles the command for Node 20, with no dependencies. Each dynamic import becomes a file in lib/, so a verb
// loads only what it uses.
import { readFile } from 'node:fs/promises';
import { join } from 'node:path';
import { fabricSdk } from './fabric-sdk.js';
import { optionalPeers } from './optional-peers.js';

/**
 * NestJS imports reflect-metadata once, at its entry, and splitting can put a module that needs it in a chunk that
 * runs earlier. So each such module imports it.
 */
const reflectMetadataFirst = {
  name: 'reflect-metadata-first',
  setup(bundler) {
    bundler.onLoad({ filter: /\/node_modules\/@nestjs\/.*\.js$/ }, async ({ path }) => {
      const source = await readFile(path, 'utf8');
      const needsIt = /\bReflect\.\w*metadata/i.test(source);
      return { contents: needsIt ? `import 'reflect-metadata';${source}` : source };
    });
  },
};

/** Options for esbuild. `outdir` is an absolute path. */
export const commandBundle = (outdir) => ({
  absWorkingDir: join(import.meta.dirname, '..'),
  entryPoints: { rainforest: 'src/main.ts' },
  outdir,
  chunkNames: 'lib/[name]-[hash]',
  outExtension: { '.js': '.mjs' },
  bundle: true,
  splitting: true,
  loader: { '.graphql': 'text', '.wasm': 'binary' },
  platform: 'node',
  format: 'esm',
  target: 'node20',
  define: { 'process.env.NODE_ENV': '"production"' },
  minifySyntax: true,
  banner: {
    js: "import { createRequire as bundleRequire } from 'node:module'; const require = bundleRequire(import.meta.url); const __filename = require('node:url').fileURLToPath(import.meta.url);",
  },
  plugins: [optionalPeers, reflectMetadataFirst, fabricSdk(join(outdir, 'lib/fabric'))],
  logLevel: 'warning',
});
