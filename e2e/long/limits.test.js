import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { after, test } from 'node:test';
import { CHECKOUT } from '../support/manual.js';
import { SERVING, waysPastLimits } from '../support/past-limits.js';
import { startLibrary } from '../support/server.js';

const rows = [
  ...readFileSync(join(CHECKOUT, 'docs/operating/limits.md'), 'utf8').matchAll(
    /^\| (.*?) +\|.*\| `(\w+)` +\|$/gm,
  ),
];
const library = await startLibrary(SERVING);
const { api } = library.pids();
const ways = await waysPastLimits(library);
after(() => library.stop());

test('the manual lists the limits that are tried here', () => {
  assert.deepEqual(rows.map(([, limit]) => limit).sort(), Object.keys(ways).sort());
});

for (const [, limit, code] of rows) {
  test(`${limit}: past its limit, the answer is ${code} with a number`, async () => {
    await assert.rejects(await ways[limit](), { code, message: /\d/ });
  });
}

test('the API has lived through all that, under its cap on memory, and has logged nothing', async () => {
  assert.equal((await fetch(`${library.url}/healthz`)).status, 200);
  assert.equal(library.pids().api, api);
  assert.equal(readFileSync(join(library.data, 'logs', 'api.log'), 'utf8'), '');
});
