// Runs after Next.js, since the service worker lists every file of the site with its hash.
import { createHash } from 'node:crypto';
import { readdirSync, readFileSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { build } from 'esbuild';

const SITE = 'out';
const NAME = 'service-worker.js';
/** Parameter sets that few will use, and what draws a PDF's cover for a librarian. The service worker leaves these to the network. */
const ON_DEMAND =
  /^worker\/parts\/(slh-dsa-sha|falcon|ntru|classic-mceliece|ml-kem-(512|1024)|certificates|covers-|pdfium)/;

const sha256 = (contents, encoding) => createHash('sha256').update(contents).digest(encoding);

export async function bundleServiceWorker() {
  const files = readdirSync(SITE, { recursive: true })
    .filter((file) => file !== NAME && !ON_DEMAND.test(file) && statSync(join(SITE, file)).isFile())
    .sort()
    .map((file) => [
      encodeURI(`/${file}`).replace(/\/index\.html$/, '/'),
      `sha256-${sha256(readFileSync(join(SITE, file)), 'base64')}`,
    ]);

  await build({
    entryPoints: [`src/my-books/offline/${NAME}`],
    outfile: join(SITE, NAME),
    define: {
      FILES: JSON.stringify(files),
      VERSION: JSON.stringify(sha256(files.join(), 'hex').slice(0, 16)),
    },
    minify: true,
    logLevel: 'warning',
  });
}
