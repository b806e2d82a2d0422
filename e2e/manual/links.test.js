// The manual may name only what exists.
import assert from 'node:assert/strict';
import { execFileSync } from 'node:child_process';
import { existsSync, globSync, readFileSync } from 'node:fs';
import { basename, dirname, join } from 'node:path';
import { test } from 'node:test';
import { ERROR_CODES } from '@rainforest/protocol/errors';
import { runCommand } from '../support/command.js';

const ROOT = join(import.meta.dirname, '../..');
const PARTS = ['using', 'operating', 'integrating', 'specifications'].map((part) => `docs/${part}`);
const PAGES = [
  'README.md',
  'CHANGELOG.md',
  'CONTRIBUTING.md',
  'SECURITY.md',
  ...globSync(
    ['docs/**/*.md', '{apps,packages}/*/README.md', 'examples/README.md', 'packages/*/cores/README.md'],
    { cwd: ROOT },
  ),
];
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

const linksIn = (page) => captures(proseOf(page), /(?:\]\(|<img src=")(?!https?:|mailto:)([^)"\s]+)/g);

function notLinkedFrom(index, pages) {
  const linked = linksIn(index).map((link) => join(dirname(index), link.split('#')[0]));
  return pages.filter((page) => !linked.includes(page));
}

for (const page of PAGES) {
  test(`the links and paths in ${page} exist`, () => {
    const missing = [
      ...linksIn(page).filter((link) => !leadsSomewhere(page, link)),
      ...captures(proseOf(page), SOURCE_PATH).filter((path) => globSync(path, { cwd: ROOT }).length === 0),
    ];
    assert.deepEqual(missing, []);
  });
}

test('every page of the manual is in one of its parts, and the README leads to each part', () => {
  const outside = PAGES.filter((page) => page.startsWith('docs/') && !PARTS.includes(dirname(page)));
  assert.deepEqual(
    outside.filter((page) => page !== 'docs/README.md'),
    [],
  );
  assert.deepEqual(
    notLinkedFrom(
      'README.md',
      PARTS.map((part) => `${part}/README.md`),
    ),
    [],
  );
});

for (const part of PARTS) {
  test(`${part}/README.md lists every page of its part`, () => {
    const pages = PAGES.filter((page) => dirname(page) === part && basename(page) !== 'README.md');
    assert.deepEqual(notLinkedFrom(`${part}/README.md`, pages), []);
  });
}

test('the pages that source files cite exist', () => {
  const search = [
    'grep',
    '--untracked',
    '-IoE',
    'docs/[a-z/-]+(README)?\\.md(#[a-z0-9-]+)?',
    '--',
    ':!*.md',
    ':!e2e/manual',
  ];
  const citations = execFileSync('git', search, { cwd: ROOT, encoding: 'utf8' }).trim().split('\n');
  assert.deepEqual(
    citations.filter((citation) => !leadsSomewhere('README.md', citation.split(':')[1])),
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
