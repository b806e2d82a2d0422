// Installs what is committed, in each way, and uses it outside the checkout.
import assert from 'node:assert/strict';
import {
  copyFileSync,
  existsSync,
  mkdirSync,
  readdirSync,
  readFileSync,
  rmSync,
  symlinkSync,
  writeFileSync,
} from 'node:fs';
import { delimiter, join } from 'node:path';
import { test } from 'node:test';
import { pathToFileURL } from 'node:url';
import { writeBook } from '../support/books.js';
import { CHECKOUT, outputOf } from '../support/manual.js';
import { scratchPath } from '../support/scratch.js';
import { startLibrary } from '../support/server.js';

// What pnpm and turbo tell their scripts must not steer the npm of a stranger's folder.
for (const name of Object.keys(process.env)) {
  if (/^(npm_(package|lifecycle|command|execpath)|pnpm_|turbo_hash)/i.test(name)) delete process.env[name];
}

/** Packs in a fresh clone, which is gone by the time that the package is used. */
async function tarball(args, env) {
  const cwd = scratchPath('clone');
  await outputOf('git', ['clone', CHECKOUT, cwd]);
  const name = (await outputOf('npm', args, { cwd, env })).trim().split('\n').at(-1);
  const kept = scratchPath(name);
  copyFileSync(join(cwd, name), kept);
  rmSync(cwd, { recursive: true });
  return kept;
}

async function projectWith(source) {
  const cwd = scratchPath('project');
  mkdirSync(cwd);
  writeFileSync(join(cwd, 'package.json'), '{ "type": "module" }');
  await outputOf('npm', ['install', source, 'typescript@5', '@types/node@20'], { cwd });
  const installed = (file) => readFileSync(join(cwd, 'node_modules/rainforest', file), 'utf8');
  assert.equal(JSON.parse(installed('package.json')).license, 'Apache-2.0');
  assert.match(installed('LICENSE'), /Apache License, Version 2\.0/);
  assert.match(installed('dist/client/NOTICES.txt'), /@noble\/post-quantum/);
  return cwd;
}

async function compileAndRunFlow(cwd, library) {
  copyFileSync(join(CHECKOUT, 'examples/flow.ts'), join(cwd, 'flow.ts'));
  await outputOf('npx', ['tsc', '--strict', '--module', 'nodenext', 'flow.ts'], { cwd });
  const book = await writeBook({ title: 'The Grey Whale' });
  const output = await outputOf('node', ['flow.js', library.url, library.setupCode, book, 'copy.epub'], {
    cwd,
  });
  assert.match(output, /Added The Grey Whale.*\$10\.01 is left.*NOT_SUBSCRIBED.*read again/s);
  assert.deepEqual(readFileSync(join(cwd, 'copy.epub')), readFileSync(book));
}

for (const [way, source] of [
  ['npm pack', () => tarball(['pack'])],
  ['a git URL', () => `git+${pathToFileURL(CHECKOUT).href.replace(/\/$/, '')}`],
]) {
  test(`${way} gives a package that serves the whole flow, with an SDK that compiles`, async (t) => {
    const cwd = await projectWith(await source());
    const command = join(cwd, 'node_modules/.bin/rainforest');
    const library = await startLibrary({ command });
    t.after(() => library.stop());

    await compileAndRunFlow(cwd, library);
    assert.match(await outputOf(command, ['books', '--url', library.url]), /The Grey Whale/);
    assert.match(await (await fetch(library.url)).text(), /<title>/);
  });
}

/** Each folder that holds Go is replaced by one with links to its other programs. */
function pathWithoutGo() {
  return process.env.PATH.split(delimiter)
    .map((folder) => {
      if (!existsSync(join(folder, 'go'))) return folder;
      const others = scratchPath('bin');
      mkdirSync(others);
      for (const name of readdirSync(folder))
        if (name !== 'go') symlinkSync(join(folder, name), join(others, name));
      return others;
    })
    .join(delimiter);
}

test('the SDK packs by itself with no Go, and runs the whole flow', async (t) => {
  // With a cache of its own, the launcher cannot find a Go that it installed earlier.
  const cache = scratchPath('cache');
  const packed = await tarball(['run', 'pack:sdk'], { PATH: pathWithoutGo(), XDG_CACHE_HOME: cache });
  assert.deepEqual(
    readdirSync(join(cache, 'rainforest')).filter((tool) => /\bgo\b/.test(tool)),
    [],
  );
  const cwd = await projectWith(packed);
  assert.deepEqual(readdirSync(join(cwd, 'node_modules/rainforest/dist')), ['client']);

  const library = await startLibrary();
  t.after(() => library.stop());
  await compileAndRunFlow(cwd, library);
});
