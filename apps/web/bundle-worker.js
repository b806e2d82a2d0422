// Bundles the worker apart from the page, so that no screen can import cryptography by accident.
import { rm } from 'node:fs/promises';
import { build } from 'esbuild';

await rm('public/worker', { recursive: true, force: true });
await build({
  entryPoints: { keyring: 'src/app/worker.ts' },
  outdir: 'public/worker',
  entryNames: '[name]-[hash]',
  chunkNames: 'parts/[name]-[hash]',
  bundle: true,
  splitting: true,
  minify: true,
  format: 'esm',
  target: 'es2023',
  // liboqs names these for Node, in branches that a browser never takes.
  external: ['node:*', 'module'],
  logLevel: 'warning',
});
