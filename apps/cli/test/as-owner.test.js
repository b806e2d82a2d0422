import assert from 'node:assert/strict';
import { chownSync, mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { test } from 'node:test';
import { ownerOf } from '../src/as-owner.ts';

const USER = 54_321;
const skip = process.getuid() !== 0 && 'it needs root';

test('a library belongs to whoever made its files, and a new one to its folder’s owner', { skip }, (t) => {
  const data = mkdtempSync(join(tmpdir(), 'rainforest-owner-'));
  t.after(() => rmSync(data, { recursive: true }));
  chownSync(data, USER, USER);
  assert.equal(ownerOf({ data }).uid, USER);
  writeFileSync(join(data, 'network.json'), '{}');
  assert.equal(ownerOf({ data }), undefined);
  mkdirSync(join(data, 'channel'));
  assert.equal(ownerOf({ data }), undefined);
  chownSync(join(data, 'channel'), USER, USER);
  assert.equal(ownerOf({ data }).uid, USER);
});
