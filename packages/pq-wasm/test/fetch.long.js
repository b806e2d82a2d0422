import assert from 'node:assert/strict';
import { spawnSync } from 'node:child_process';
import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { test } from 'node:test';
import answers from '../cores/testdata/fetch_answers.json' with { type: 'json' };
import { run } from '../scripts/compile.js';
import { fuzzQueries } from './support/fetch-fuzz.js';
import { NEEDS_CC } from './support/variants.js';

const REFERENCE = join(import.meta.dirname, '../../../../shared/design/prototypes');

function whatIsMissing() {
  if (!existsSync(join(REFERENCE, 'fetch.py'))) return `there is no reference in ${REFERENCE}`;
  return spawnSync('python3', ['-c', 'import numpy']).status !== 0 && 'python3 has no numpy';
}

test('the known answers are those of the reference', { skip: whatIsMissing() }, async () => {
  const cases = answers.map(({ rows, row, blocks }) => `${rows}:${row}:${blocks}`);
  const script = join(import.meta.dirname, 'support/fetch_reference.py');
  assert.deepEqual(JSON.parse((await run('python3', [script, REFERENCE, ...cases])).stdout), answers);
});

test('thousands of damaged queries pass the sanitizers natively', NEEDS_CC, () =>
  fuzzQueries(2, 1500, { wide: true }),
);
