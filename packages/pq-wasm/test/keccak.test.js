import assert from 'node:assert/strict';
import { createHash } from 'node:crypto';
import { test } from 'node:test';
import { loadCore } from '../src/core.ts';
import { compileWasm } from './support/variants.js';

const core = await loadCore(await compileWasm('keccak', { sources: ['testdata/keccak_probe.c'] }), {});

const digest = (algorithm, data, outputLength) =>
  new Uint8Array(createHash(algorithm, { outputLength }).update(data).digest());
const inputs = Array.from({ length: 300 }, (_, size) => digest('shake256', `input ${size}`, size));
const STEPS = [1, 7, 8, 135, 136, 137, 1000];
const OUTPUT = 413;

test('SHA3-256 agrees with OpenSSL at every length across two blocks', () => {
  for (const data of inputs) {
    assert.deepEqual(core.call('probe_sha3', { output: 32 }, data, data.length), [digest('sha3-256', data)]);
  }
});

test('SHAKE256 agrees with OpenSSL however input and output are cut', () => {
  for (const data of inputs) {
    for (const step of STEPS) {
      const streams = core.call('probe_shake', { output: OUTPUT }, OUTPUT, data, data.length, step);
      assert.deepEqual(streams, [digest('shake256', data, OUTPUT)]);
    }
  }
});

test('each lane of a pair is the SHAKE256 of its own input', () => {
  const output = { output: OUTPUT };
  for (const data of inputs) {
    const expected = [data, data.subarray(0, data.length >> 1)].map((part) =>
      digest('shake256', part, OUTPUT),
    );
    for (const step of STEPS) {
      assert.deepEqual(
        core.call('probe_shake_pair', output, output, OUTPUT, data, data.length, step),
        expected,
      );
    }
  }
});

test('each of four streams is the SHAKE256 of its own input', () => {
  for (const [index, data] of inputs.entries()) {
    const words = index % 40;
    const expected = [1, 2, 3, 4].flatMap((share) => [
      ...digest('shake256', data.subarray(0, data.length / share), 8 * words),
    ]);
    const [streams] = core.call('probe_shake_four', { output: 32 * words }, words, data, data.length);
    assert.deepEqual([...streams], expected);
  }
});
