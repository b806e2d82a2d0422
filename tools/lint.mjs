// The checks behind `npm run lint` and the formatters behind `npm run format`, as steps for the launcher.
import { execFileSync } from 'node:child_process';
import { existsSync } from 'node:fs';
import { dirname } from 'node:path';
import { env, run } from './shell.mjs';

export const checks = [
  ['Prettier', () => run('prettier', ['--check', '--log-level=warn', '.'])],
  // One process that holds the types of every package runs out of memory.
  ['ESLint: the page', () => eslint('apps/web')],
  ['ESLint: the other apps', () => eslint('apps', '--ignore-pattern=apps/web/')],
  ['ESLint: the packages', () => eslint('packages')],
  ['ESLint: the rest', () => eslint('.', '--ignore-pattern=apps/', '--ignore-pattern=packages/')],
  [
    'Imports',
    () => run('depcruise', ['--output-type=err-long', 'apps', 'packages', 'infra', 'e2e', 'bench', 'tools']),
  ],
  [
    'TypeScript',
    () => run('pnpm', ['--recursive', '--workspace-concurrency=2', '--no-bail', 'run', 'typecheck']),
  ],
  ['TypeScript examples', () => run('tsc', ['--project', 'examples'])],
  ['buf lint', () => run('buf', ['lint', 'proto'])],
  ['buf format', () => run('buf', ['format', '--diff', '--exit-code', 'proto'])],
  ['clang-format', () => run('clang-format', ['--dry-run', '--Werror', ...sources('*.c', '*.h')])],
  ['ShellCheck', () => run('shellcheck', sources('*.sh', '.ci/run'))],
  ['Ruff', () => run('ruff', ['check', ...sources('*.py')])],
  [
    'mypy',
    () => run('mypy', ['--strict', '--cache-dir=node_modules/.cache/mypy', ...sources('examples/*.py')]),
  ],
  ['Ruff format', () => run('ruff', ['format', '--check', ...sources('*.py')])],
  ['gofmt', checkGoFormat],
  ['go vet', () => inEachGoModule('go', ['vet', './...'])],
  ['Staticcheck', () => inEachGoModule('staticcheck', ['./...'])],
];

export const formatters = [
  ['Prettier', () => run('prettier', ['--write', '--log-level=warn', '.'])],
  ['buf format', () => run('buf', ['format', '--write', 'proto'])],
  ['clang-format', () => run('clang-format', ['-i', ...sources('*.c', '*.h')])],
  ['Ruff format', () => run('ruff', ['format', ...sources('*.py')])],
  ['gofmt', () => run('gofmt', ['-w', ...sources('*.go')])],
];

function eslint(...args) {
  return run('eslint', ['--max-warnings=0', ...args]);
}

/** The files that git tracks or would track. */
function sources(...patterns) {
  const args = ['ls-files', '-z', '--cached', '--others', '--exclude-standard', '--', ...patterns];
  return execFileSync('git', args, { encoding: 'utf8' }).split('\0').filter(existsSync);
}

function checkGoFormat() {
  const unformatted = execFileSync('gofmt', ['-l', ...sources('*.go')], { env, encoding: 'utf8' });
  if (unformatted) throw new Error(`Not formatted:\n${unformatted}`);
}

async function inEachGoModule(command, args) {
  for (const cwd of sources('*go.mod').map(dirname)) {
    // Fabric is built without cgo. Checking it with cgo would compile it all again.
    await run(command, args, { cwd, env: { CGO_ENABLED: cwd === 'infra/fabric' ? '0' : '1' } });
  }
}
