import assert from 'node:assert/strict';
import { spawnSync } from 'node:child_process';
import { mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { delimiter, join } from 'node:path';

const root = mkdtempSync(join(tmpdir(), 'rainforest-shell-'));
process.on('exit', () => rmSync(root, { recursive: true, force: true }));
writeFileSync(join(root, 'rainforest'), '#!/bin/sh\nexec "$TEST_NODE" "$TEST_COMMAND" "$@"\n', {
  mode: 0o755,
});

/** An empty folder, and a shell there in which `rainforest` is the built command and the home is that folder. */
export function emptyShell(variables = {}) {
  const cwd = mkdtempSync(join(root, 'home-'));
  const env = {
    PATH: `${root}${delimiter}${process.env.PATH}`,
    HOME: cwd,
    NODE_COMPILE_CACHE: process.env.NODE_COMPILE_CACHE,
    TEST_NODE: process.execPath,
    TEST_COMMAND: join(import.meta.dirname, '../../dist/rainforest.mjs'),
    ...variables,
  };
  const shell = {
    run: (script) =>
      spawnSync('bash', ['-eo', 'pipefail', '-c', script], {
        cwd,
        env,
        encoding: 'utf8',
        maxBuffer: 2 ** 24,
      }),
    path: (name) => join(cwd, name),
    read: (name) => readFileSync(join(cwd, name)),
    files: () => readdirSync(cwd).sort(),
    /** Expects success, and gives what was printed. */
    ok(script) {
      const { status, stdout, stderr } = shell.run(script);
      assert.equal(status, 0, stderr);
      return stdout;
    },
    /** Also expects that no file is made or removed. */
    refused(script, [status, code], message) {
      const before = shell.files();
      const result = shell.run(script);
      const { error } = JSON.parse(result.stderr.trimEnd().split('\n').at(-1));
      assert.deepEqual([result.status, error.code], [status, code], result.stderr);
      assert.match(error.message, message);
      assert.deepEqual(shell.files(), before);
      return result;
    },
  };
  return shell;
}
