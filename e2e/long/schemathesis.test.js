// Schemathesis makes requests from the API's own schemas, and checks each answer against them.
import assert from 'node:assert/strict';
import { execFile } from 'node:child_process';
import { mkdirSync } from 'node:fs';
import { after, before, test } from 'node:test';
import { fileURLToPath } from 'node:url';
import { promisify } from 'node:util';
import { makeEpub } from '@rainforest/ebook/testing';
import { bookFile } from '../support/books.js';
import { scratchPath } from '../support/scratch.js';
import { found } from '../support/sdk.js';
import { startLibrary } from '../support/server.js';

const CONFIG = fileURLToPath(new URL('schemathesis.toml', import.meta.url));
const HOOKS = fileURLToPath(new URL('schemathesis_hooks.py', import.meta.url));
let library, key;

before(async () => {
  library = await startLibrary({ args: ['--rate-limit', '0'] });
  const { session } = await found(library.url, library.setupCode);
  await session.books.add([bookFile('book.epub', await makeEpub())]);
  ({ key } = await session.apiKeys.create('Schemathesis'));
});
after(() => library.stop());

for (const [schema, checks, examples, hooks] of [
  ['openapi.json', 'all', 100, {}],
  ['graphql', 'refusals_are_typed', 20, { SCHEMATHESIS_HOOKS: HOOKS }],
]) {
  test(`Schemathesis finds no fault behind /${schema}`, async (t) => {
    const cwd = scratchPath('schemathesis');
    mkdirSync(cwd);
    const options = [
      `--checks=${checks}`,
      `--max-examples=${examples}`,
      `--header=Authorization: Bearer ${key}`,
    ];
    const env = { ...process.env, ...hooks, PYTHONDONTWRITEBYTECODE: '1' };
    const command = ['--config-file', CONFIG, '--no-color', 'run', `${library.url}/${schema}`, ...options];
    const { stdout, code } = await promisify(execFile)('schemathesis', command, { cwd, env }).catch(
      (error) => error,
    );
    assert.equal(code, undefined, stdout);
    t.diagnostic(/\d+ generated.*/.exec(stdout)[0]);
  });
}
