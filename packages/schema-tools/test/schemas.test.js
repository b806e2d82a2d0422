import assert from 'node:assert/strict';
import { execFileSync } from 'node:child_process';
import { globSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { test } from 'node:test';
import { breakingChanges, undescribed } from '../src/checks.js';
import { clientTypes } from '../src/client-types.js';

const CHECKOUT = join(import.meta.dirname, '../../..');
const read = (path) => readFileSync(join(CHECKOUT, path), 'utf8');
const API = read('apps/api/schema.graphql');

for (const released of globSync('apps/*/released/schema.graphql', { cwd: CHECKOUT })) {
  const present = released.replace('released/', '');
  test(`${present} breaks no client of the last release`, () => {
    assert.deepEqual(breakingChanges(read(released), read(present)), []);
  });
  test(`${present} describes everything`, () => {
    assert.deepEqual(undescribed(read(present)), []);
  });
}

test('a change that breaks a client is found, and an addition is not', () => {
  const after = (old, changed) =>
    breakingChanges(read('apps/api/released/schema.graphql'), API.replace(old, changed)).join();
  assert.match(after('isbn: String', 'code: String'), /Book.isbn was removed/);
  assert.match(after('title: String!', 'title: String'), /Book.title changed type/);
  assert.match(after('author: String', 'author: String!'), /arg author has changed type/);
  assert.match(after('first: Int = 20', 'first: Int = 10'), /arg first has changed defaultValue/);
  assert.equal(after('isbn: String', 'isbn: String pages: Int'), '');
});

test('whatever lacks a description is named', () => {
  const schema = 'type Query { "Described." a(b: E): Int c: Int } "Described." enum E { F }';
  assert.deepEqual(undescribed(schema), ['Query', 'Query.a.b', 'Query.c', 'E.F']);
});

test("the SDK's typed queries and the specification's tables are current", () => {
  execFileSync(process.execPath, [join(import.meta.dirname, '../src/generate.js'), '--check']);
});

test('a query that does not fit the schema gets no types', async () => {
  await assert.rejects(clientTypes(API, 'query A { books { nodes { colour } } }'), /field "colour"/);
});
