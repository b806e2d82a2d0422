import assert from 'node:assert/strict';
import { existsSync, readFileSync } from 'node:fs';
import { test } from 'node:test';

export const fromHex = (text) => Buffer.from(text, 'hex');
export const toHex = (bytes) => Buffer.from(bytes).toString('hex');

/** Runs `check` on each of NIST's vectors in a file that has one of the levels. */
export function testVectors(title, name, levels, check) {
  const file = new URL(`../../../../shared/data/acvp/${name}.json`, import.meta.url);
  test(title, { skip: !existsSync(file) && "NIST's vectors are not in ../shared" }, async (t) => {
    const vectors = JSON.parse(readFileSync(file, 'utf8')).filter(({ level }) => levels.includes(level));
    assert.ok(vectors.length > 0);
    for (const vector of vectors) await check(vector);
    t.diagnostic(`${vectors.length} vectors`);
  });
}
