import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { fileURLToPath, pathToFileURL } from 'node:url';
import { build } from 'esbuild';
import { optionalPeers } from '../../../cli/scripts/optional-peers.js';
import { thumbnailerBundle } from '../../../cli/scripts/thumbnailer.js';
import { FakeEnclave, LIBRARY_ID, sha256 } from './fake-enclave.js';

export const ANSWERER = join(import.meta.dirname, '../../../answerer/dist/rainforest-answerer');

const scratch = mkdtempSync(join(tmpdir(), 'rainforest-api-'));
process.on('exit', () => rmSync(scratch, { recursive: true }));

// Node cannot run decorators. The bundle lies outside the checkout, so it also shows that nothing else is needed.
const outfile = join(scratch, 'server.mjs');
await build({
  stdin: {
    contents:
      "export * from './server.ts'; export { RainforestError } from '@rainforest/protocol/errors'; export { openStore } from '@rainforest/store';",
    resolveDir: fileURLToPath(new URL('../../src', import.meta.url)),
  },
  outfile,
  bundle: true,
  platform: 'node',
  format: 'esm',
  target: 'node20',
  keepNames: true,
  plugins: [optionalPeers],
  define: { __filename: 'import.meta.url' },
  banner: { js: "const require = (await import('node:module')).createRequire(import.meta.url);" },
});
const thumbnailer = thumbnailerBundle(scratch);
await build(thumbnailer);
export const { startServer, RainforestError, openStore } = await import(pathToFileURL(outfile));

export function writeNested(path, contents) {
  mkdirSync(dirname(path), { recursive: true });
  writeFileSync(path, contents);
}

/** Starts an API in a new folder, and closes it after the test. */
export async function serve(t, enclave = new FakeEnclave(), overrides = {}) {
  const folder = mkdtempSync(join(scratch, 'library-'));
  const settings = {
    libraryId: LIBRARY_ID,
    storeDirectory: join(folder, 'store'),
    cacheDirectory: join(folder, 'cache'),
    webDirectory: join(folder, 'web'),
    explorerDirectory: join(folder, 'explorer'),
    thumbnailer: thumbnailer.outfile,
    answerer: ANSWERER,
    host: '127.0.0.1',
    port: 0,
    ...overrides,
  };
  const store = await openStore(settings.storeDirectory);
  const api = await startServer({ ...settings, store }, enclave, enclave);
  let closing;
  const close = () => (closing ??= api.close());
  t.after(close);
  const request = (path, options) => fetch(api.url + path, options);
  const post = (path, body, headers) =>
    request(path, { method: 'POST', headers: { 'content-type': 'application/json', ...headers }, body });
  const graphql = async (query, variables) =>
    (await post('/graphql', JSON.stringify({ query, variables }))).json();
  const plant = (bytes) => {
    const hash = sha256(bytes).toString('hex');
    writeNested(join(settings.storeDirectory, 'blobs', hash.slice(0, 2), hash), bytes);
    return hash;
  };
  return { ...api, ...settings, enclave, close, request, post, graphql, plant };
}

/** The status and code of a failed HTTP request, such as "404 NOT_FOUND". */
export async function refusal(pending) {
  const response = await pending;
  return `${response.status} ${(await response.json()).error.code}`;
}

/** The code of a GraphQL answer's first error. */
export async function errorCode(pending) {
  return (await pending).errors?.[0].extensions.code;
}
