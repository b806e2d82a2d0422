// The key worker is bundled apart from the page, so that no screen can import cryptography by accident.
import { writeFile } from 'node:fs/promises';
import { basename, join } from 'node:path';

const WEB = join(import.meta.dirname, '..');
const ENTRY = 'src/app/worker.ts';

/** The worker is named after its contents. Next.js reads the name from this file, and follows it in development. */
const tellNext = {
  name: 'tell-next',
  setup(bundler) {
    bundler.onEnd(async ({ metafile }) => {
      if (!metafile) return;
      const [file] = Object.entries(metafile.outputs).find(([, { entryPoint }]) => entryPoint === ENTRY);
      await writeFile(join(WEB, '.env.local'), `NEXT_PUBLIC_KEYRING_WORKER=/worker/${basename(file)}\n`);
    });
  },
};

/** Options for esbuild. */
export const KEY_WORKER = {
  absWorkingDir: WEB,
  entryPoints: { keyring: ENTRY },
  outdir: 'public/worker',
  entryNames: '[name]-[hash]',
  chunkNames: 'parts/[name]-[hash]',
  bundle: true,
  splitting: true,
  minify: true,
  metafile: true,
  format: 'esm',
  target: 'es2023',
  // liboqs names these for Node, in branches that a browser never takes.
  external: ['node:*', 'module'],
  plugins: [tellNext],
  logLevel: 'warning',
};
