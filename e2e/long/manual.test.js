// The manual's examples, in order, on one library: the command's page founds it.
import assert from 'node:assert/strict';
import { copyFileSync, cpSync, mkdirSync, readFileSync, symlinkSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { after, before, test } from 'node:test';
import { writeBook } from '../support/books.js';
import { CHECKOUT, examplesIn, outputOf, projectFolder, runShellExamples } from '../support/manual.js';
import { reservePorts } from '../support/ports.js';
import { PASSPHRASE } from '../support/sdk.js';
import { startLibrary } from '../support/server.js';

const project = projectFolder();
const inProject = (...path) => join(project.cwd, ...path);
let library;

before(async () => {
  library = await startLibrary({ data: inProject('rainforest-data') });
  symlinkSync(join(CHECKOUT, 'examples'), inProject('examples'));
  mkdirSync(inProject('Books'));
  const book = await writeBook({ title: 'The Grey Whale' });
  for (const path of ['book.epub', 'Books/whale.epub']) copyFileSync(book, inProject(path));
  Object.assign(project.env, {
    GATEWAY_PORT: String(library.port + 41),
    RAINFOREST_URL: library.url,
    RAINFOREST_PROFILE: inProject('librarian'),
    RAINFOREST_PASSPHRASE: PASSPHRASE,
  });
});
after(() => library.stop());

test('docs/integrating/command.md', () => runShellExamples('docs/integrating/command.md', project));

test('docs/integrating/README.md', () => runShellExamples('docs/integrating/README.md', project));

test('docs/integrating/rest.md', () => runShellExamples('docs/integrating/rest.md', project));

test('docs/integrating/graphql.md', async () => {
  await runShellExamples('docs/integrating/graphql.md', project);
  const [paging, subscribing] = examplesIn('docs/integrating/graphql.md', 'js');
  const run = (code) =>
    outputOf('node', ['--input-type=module', '--eval', code], { ...project, cwd: import.meta.dirname });
  assert.equal(await run(paging), 'The Grey Whale\n');

  // The example does not say when it has subscribed, so books are added until it hears of one.
  let heard;
  const listening = run(subscribing).finally(() => (heard = true));
  for (let volume = 1; !heard; volume++) {
    await outputOf('rainforest', ['add', await writeBook({ title: `Annals ${volume}` })], project);
  }
  assert.match(await listening, /^New: Annals \d+\n$/);
});

test('docs/integrating/gateway.md', () => runShellExamples('docs/integrating/gateway.md', project));

for (const name of ['backups', 'restoring', 'repair', 'checkpoints']) {
  test(`docs/operating/${name}.md`, () => runShellExamples(`docs/operating/${name}.md`, project));
}

test('docs/operating/README.md', async () => {
  const { cwd, env } = projectFolder();
  cpSync(inProject('Books'), join(cwd, 'Books'), { recursive: true });
  const PORT = String(await reservePorts());
  await runShellExamples('docs/operating/README.md', { cwd, env: { ...env, PORT } });
});

test('docs/integrating/toolkit.md', () => runShellExamples('docs/integrating/toolkit.md', projectFolder()));

test('docs/integrating/sdk.md', async () => {
  writeFileSync(inProject('example.mts'), examplesIn('docs/integrating/sdk.md', 'ts').join(''));
  const types = ['--types', 'node', '--typeRoots', join(CHECKOUT, 'node_modules/@types')];
  await outputOf(
    'tsc',
    ['--strict', '--module', 'nodenext', '--skipLibCheck', ...types, 'example.mts'],
    project,
  );
  const output = await outputOf('node', ['example.mjs'], project);
  assert.match(
    output,
    /^1 books match\.\n.*10\.01 is left\.\nThis costs.*\nThe claim is valid\.\na secret\n$/,
  );
  assert.deepEqual(readFileSync(inProject('copy.epub')), readFileSync(inProject('book.epub')));
});

test('the manual names every function, class and method of the SDK', () => {
  const read = (...paths) => paths.map((path) => readFileSync(join(CHECKOUT, path), 'utf8')).join('');
  const types = read('dist/client/client.d.ts', 'dist/client/files.d.ts');
  const classes = types.match(/^(export )?declare class .*?^}/gms).join('');
  const names = [
    ...types.matchAll(/^export declare (?:function|class|const) (\w+)/gm),
    ...classes.matchAll(/^\t(?!constructor)(\w+)\(/gm),
  ].map(([, name]) => name);
  const manual = read('docs/integrating/sdk.md');
  assert.ok(names.includes('subscribe'));
  assert.deepEqual(
    names.filter((name) => !new RegExp(`\`${name}[\`(]`).test(manual)),
    [],
  );
});
