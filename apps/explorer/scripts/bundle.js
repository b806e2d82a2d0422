// Bundles GraphiQL with all that it needs, fonts included. The API serves the result at /graphql.
import { rm } from 'node:fs/promises';
import { build } from 'esbuild';

await rm('dist', { recursive: true, force: true });
await build({
  entryPoints: ['src/index.html', 'src/explorer.tsx', 'src/style.css'],
  loader: { '.html': 'copy' },
  outdir: 'dist',
  bundle: true,
  minify: true,
  format: 'esm',
  target: 'es2023',
  logLevel: 'warning',
});
