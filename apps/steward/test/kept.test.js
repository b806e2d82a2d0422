import assert from 'node:assert/strict';
import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { test } from 'node:test';
import { keep } from '../src/kept.ts';
import { scratchFolder } from './support/office.js';

test('a damaged or newer file is named, never quoted, and left as it is', async (t) => {
  const file = join(scratchFolder(t), 'keys.json');
  for (const [text, cause] of [
    ['{"format":1,"seed":hush', /is damaged/],
    ['{"format":1}', /is damaged/],
    ['', /is damaged/],
    ['{"format":2,"seed":"hush"}', /newer Rainforest/],
  ]) {
    writeFileSync(file, text);
    await assert.rejects(
      keep(file, { seed: '' }),
      ({ message }) => cause.test(message) && !message.includes('hush'),
    );
    assert.equal(readFileSync(file, 'utf8'), text);
  }
});
