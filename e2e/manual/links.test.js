// The manual may name only what exists.
import assert from 'node:assert/strict';
import { existsSync, globSync, readFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { test } from 'node:test';
import { ERROR_CODES } from '@rainforest/protocol/errors';
import { runCommand } from '../support/command.js';

const ROOT = join(import.meta.dirname, '../..');
const PAGES = globSync(
  [
    'README.md',
    'CHANGELOG.md',
    'docs/*.md',
    'apps/*/README.md',
    'examples/README.md',
    'packages/*/cores/README.md',
  ],
  {
    cwd: ROOT,
  },
);
const SOURCE_PATH = /`((?:apps|bench|chaincode|docs|e2e|examples|infra|packages|proto|tools)\/[\w./*-]*)`/g;

const proseOf = (page) => readFileSync(join(ROOT, page), 'utf8').replace(/^```.*?^```/gms, '');
const captures = (text, pattern) => [...text.matchAll(pattern)].map(([, capture]) => capture);

function anchorsOf(page) {
  return captures(proseOf(page), /^#+ (.*)/gm).map((heading) =>
    heading
      .toLowerCase()
      .replace(/[^\p{L}\d _-]/gu, '')
      .replaceAll(' ', '-'),
  );
}

function leadsSomewhere(page, link) {
  const [path, anchor] = link.split('#');
  const target = path ? join(dirname(page), path) : page;
  return existsSync(join(ROOT, target)) && (!anchor || anchorsOf(target).includes(anchor));
}

for (const page of PAGES) {
  test(`the links and paths in ${page} exist`, () => {
    const prose = proseOf(page);
    const links = captures(prose, /(?:\]\(|<img src=")(?!https?:)([^)"\s]+)/g);
    const missing = [
      ...links.filter((link) => !leadsSomewhere(page, link)),
      ...captures(prose, SOURCE_PATH).filter((path) => globSync(path, { cwd: ROOT }).length === 0),
    ];
    assert.deepEqual(missing, []);
  });
}

test('the README links to every page of the manual', () => {
  const readme = proseOf('README.md');
  assert.deepEqual(
    PAGES.filter((page) => page.startsWith('docs/') && !readme.includes(`](${page})`)),
    [],
  );
});

test('the manual explains every error code, and no other', () => {
  assert.deepEqual(
    captures(proseOf('docs/integrating/errors.md'), /^\| `([A-Z_]+)`/gm).sort(),
    ERROR_CODES.toSorted(),
  );
});

test('the manual lists every verb, and no other', async () => {
  const verbs = captures((await runCommand(['--help'])).stdout.split('Commands:')[1], /^ {2}([a-z-]+)/gm);
  const firstCells = captures(proseOf('docs/integrating/command.md'), /^\|([^|]*)/gm).join();
  const listed = new Set(captures(firstCells, /`([a-z][a-z-]*)/g));
  assert.deepEqual([...listed, 'help'].sort(), verbs.sort());
});
