// Installs what is committed, both ways, and uses it outside the checkout.
import assert from 'node:assert/strict';
import { copyFileSync, mkdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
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

async function tarball() {
  const cwd = scratchPath('clone');
  await outputOf('git', ['clone', CHECKOUT, cwd]);
  const name = (await outputOf('npm', ['pack'], { cwd })).trim().split('\n').at(-1);
  const kept = scratchPath(name);
  copyFileSync(join(cwd, name), kept);
  rmSync(cwd, { recursive: true });
  return kept;
}

for (const [way, source] of [
  ['npm pack', tarball],
  ['a git URL', () => `git+${pathToFileURL(CHECKOUT).href.replace(/\/$/, '')}`],
]) {
  test(`${way} gives a package that serves the whole flow, with an SDK that compiles`, async (t) => {
    const cwd = scratchPath('project');
    mkdirSync(cwd);
    writeFileSync(join(cwd, 'package.json'), '{ "type": "module" }');
    await outputOf('npm', ['install', await source(), 'typescript@5', '@types/node@20'], { cwd });
    const command = join(cwd, 'node_modules/.bin/rainforest');
    const library = await startLibrary({ command });
    t.after(() => library.stop());

    copyFileSync(join(CHECKOUT, 'examples/flow.ts'), join(cwd, 'flow.ts'));
    await outputOf('npx', ['tsc', '--strict', '--module', 'nodenext', 'flow.ts'], { cwd });
    const book = await writeBook({ title: 'The Grey Whale' });
    const output = await outputOf('node', ['flow.js', library.url, library.setupCode, book, 'copy.epub'], {
      cwd,
    });
    assert.match(output, /Added The Grey Whale.*\$10\.01 is left.*NOT_SUBSCRIBED.*read again/s);
    assert.deepEqual(readFileSync(join(cwd, 'copy.epub')), readFileSync(book));

    assert.match(await outputOf(command, ['books', '--url', library.url]), /The Grey Whale/);
    assert.match(await (await fetch(library.url)).text(), /<title>/);
  });
}
