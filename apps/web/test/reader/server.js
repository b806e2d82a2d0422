import { once } from 'node:events';
import { readdirSync, readFileSync } from 'node:fs';
import { createServer } from 'node:http';
import { extname, join, relative } from 'node:path';
import { policyFor } from '@rainforest/protocol/page-policy';
import { build } from 'esbuild';
import { copyPdfLibrary } from '../../scripts/pdf-library.js';

const PAGE = `<!doctype html><html lang="en"><meta charset="utf-8"><title>Reader</title>
<meta name="viewport" content="width=device-width, initial-scale=1"><link rel="icon" href="data:,">
<link rel="stylesheet" href="/harness/harness.css"><script type="module" src="/harness/harness.js"></script>
<div id="root"></div>`;

const TYPES = {
  '.js': 'text/javascript',
  '.mjs': 'text/javascript',
  '.wasm': 'application/wasm',
  '.css': 'text/css',
  '.woff2': 'font/woff2',
};

async function bundle() {
  const { outputFiles } = await build({
    absWorkingDir: import.meta.dirname,
    entryPoints: ['harness.js', 'inspect-worker.js'],
    bundle: true,
    splitting: true,
    format: 'esm',
    write: false,
    outdir: 'harness',
    loader: { '.woff2': 'file' },
    define: { 'process.env': '{}', 'process.env.NODE_ENV': '"production"' },
  });
  return new Map(outputFiles.map((file) => [`/${relative(import.meta.dirname, file.path)}`, file.contents]));
}

async function pdfLibrary() {
  await copyPdfLibrary();
  const root = join(import.meta.dirname, '../../public');
  return readdirSync(join(root, 'pdfjs'), { recursive: true, withFileTypes: true })
    .filter((entry) => entry.isFile())
    .map(({ parentPath, name }) => join(parentPath, name))
    .map((path) => [`/${relative(root, path)}`, readFileSync(path)]);
}

/** Serves the harness under /harness/ on loopback with the API's policy, and notes every other request in `state.strays`. */
export async function startServer() {
  const files = new Map([...(await bundle()), ...(await pdfLibrary())]);
  const state = { served: new Set() };
  const server = createServer((request, response) => {
    const { pathname, searchParams } = new URL(request.url, 'http://127.0.0.1');
    const send = (type, body, status = 200) => response.writeHead(status, { 'content-type': type }).end(body);
    if (state.sendsPolicy) response.setHeader('content-security-policy', policyFor());

    if (pathname === '/harness/') return send('text/html', PAGE);
    state.served.add(pathname);
    if (files.has(pathname))
      return send(TYPES[extname(pathname)] ?? 'application/octet-stream', files.get(pathname));
    if (pathname === '/harness/book') return send('application/json', JSON.stringify(state.book));
    if (pathname === '/harness/range') {
      if (state.failure) return send('application/json', JSON.stringify(state.failure), 503);
      const offset = Number(searchParams.get('offset'));
      const range = state.bytes.subarray(offset, offset + Number(searchParams.get('length')));
      state.bytesRead += range.length;
      return send('application/octet-stream', range);
    }
    state.strays.push(request.url);
    return send('text/plain', 'Outside');
  });
  await once(server.listen(Number(process.env.READER_TEST_PORT ?? 0), '127.0.0.1'), 'listening');
  return { origin: `http://127.0.0.1:${server.address().port}`, state, close: () => server.close() };
}
