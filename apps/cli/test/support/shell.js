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
    TEST_NODE: process.execPath,
    TEST_COMMAND: join(import.meta.dirname, '../../dist/rainforest.mjs'),
    ...variables,
  };
  return {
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
  };
}
