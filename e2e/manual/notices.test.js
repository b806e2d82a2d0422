// The build's notices name what it bundles, and nothing that it only used.
import assert from 'node:assert/strict';
import { globSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { test } from 'node:test';
import { CHECKOUT, outputOf } from '../support/manual.js';

const DIST = join(CHECKOUT, 'dist');
const read = (file) => readFileSync(join(DIST, file), 'utf8');
const worksIn = (file) => [...read(file).matchAll(/^=== (.+)$/gm)].map(([, title]) => title);

for (const [file, bundled, onlyUsed] of [
  [
    'NOTICES.txt',
    ['@nestjs/core', 'fabric-protos', 'commander', '@oqs/liboqs-js', 'canvaskit-wasm', '@resvg/resvg-wasm'],
    'markdown-it',
  ],
  [
    'client/NOTICES.txt',
    ['@noble/post-quantum', 'hash-wasm', '@hyzyla/pdfium', 'jpeg-js', '@oqs/liboqs-js'],
    'dts-bundle-generator',
  ],
  ['explorer/NOTICES.txt', ['graphiql', 'react-dom', 'The font Fira'], 'esbuild'],
  [
    'web/NOTICES.txt',
    ['next', 'dompurify', 'pdfjs-dist', '@fontsource-variable/literata', '@oqs/liboqs-js'],
    '@playwright/test',
  ],
]) {
  test(`${file} has the notices of what is bundled`, () => {
    const has = (name) => worksIn(file).some((title) => title.startsWith(`${name} `));
    assert.deepEqual(bundled.filter(has), bundled);
    assert.equal(has(onlyUsed), false);
    assert.match(read(file), /Permission is hereby granted/);
  });
}

test('the page’s notices include those that packages keep for their fonts, WebAssembly and vendored code', () => {
  const notices = read('web/NOTICES.txt');
  for (const text of [
    'SIL OPEN FONT LICENSE',
    'standard_fonts/LICENSE_FOXIT',
    'wasm/LICENSE_OPENJPEG',
    'compiled/react-dom/LICENSE',
    'Anti-Grain Geometry',
  ]) {
    assert.ok(notices.includes(text), text);
  }
  assert.deepEqual(globSync('web/**/*.map', { cwd: DIST }), []);
});

for (const program of ['fabric', 'chaincode']) {
  test(`every Go module that the ${program} program says it holds has its notice`, async () => {
    const info = await outputOf('go', ['version', '-m', join(DIST, `bin/rainforest-${program}`)]);
    const modules = [...info.matchAll(/^\tdep\t(?!rainforest\/)(\S+)\t(\S+)/gm)].map(
      ([, path, version]) => `${path} ${version}`,
    );
    assert.ok(modules.length > 0);
    assert.deepEqual(
      worksIn(`bin/${program}-NOTICES.txt`).sort(),
      [...modules, 'The Go standard library'].sort(),
    );
  });
}
