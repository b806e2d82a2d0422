import assert from 'node:assert/strict';
import { readFileSync, writeFileSync } from 'node:fs';
import { test } from 'node:test';
import { format } from 'prettier';
import { serve } from './support/server.js';

test('openapi.json is the served document (UPDATE_SCHEMA=1 writes it)', async (t) => {
  const response = await (await serve(t)).request('/openapi.json');
  const file = new URL('../openapi.json', import.meta.url);
  const served = await response.json();
  if (process.env.UPDATE_SCHEMA) {
    writeFileSync(file, await format(JSON.stringify(served), { parser: 'json', printWidth: 110 }));
  }
  assert.deepEqual(JSON.parse(readFileSync(file, 'utf8')), served);
});
