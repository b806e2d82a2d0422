// For the tests of any package: a small fuzzer that repeats itself for a seed.
import assert from 'node:assert/strict';
import { test } from 'node:test';

const SPLINTERS = [
  '',
  '\0',
  '\n',
  '"',
  "'",
  ',',
  ';',
  '.',
  '-',
  '/',
  '../',
  '%',
  '%zz',
  '&#x110000;',
  '&',
  '<',
  '>',
  '<![CDATA[',
  '<!--',
  '=',
  ' ',
  '9999999999',
  '-1',
  '1e999',
  'null',
  '[]',
  '{}',
  '__proto__',
  'constructor',
  '\u202e',
  '𝟗',
  '٣',
  'İ',
].map((text) => Buffer.from(text));

/** The same series for the same seed. */
function generator(seed) {
  return (below) => (seed = (seed * 48271) % 2147483647) % below;
}

function mutated(sample, below) {
  let bytes = Buffer.from(sample);
  for (let edits = 1 + below(3); edits > 0; edits--) {
    const at = below(bytes.length + 1);
    const span = below(1 + [1, 4, 40, bytes.length][below(4)]);
    const filling = [
      SPLINTERS[below(SPLINTERS.length)],
      Buffer.of(below(256)),
      Buffer.alloc(Math.min(span, 4), 255),
      bytes.subarray(below(at + 1), at),
    ][below(4)];
    // Half the edits keep the length, which binary formats check first.
    bytes = Buffer.concat([
      bytes.subarray(0, at),
      filling,
      bytes.subarray(at + (below(2) ? filling.length : span)),
    ]);
  }
  return bytes;
}

/**
 * Gives `parse` damaged copies of good samples, as text if the sample is. It must take each, or refuse it with a
 * RainforestError. FUZZ_SCALE multiplies the rounds, and FUZZ_SEED chooses other ones.
 */
export function fuzz(name, samples, parse, rounds = 300) {
  test(`fuzzing ${name}`, async () => {
    const below = generator(Number(process.env.FUZZ_SEED ?? 1));
    for (const sample of samples) await parse(sample);
    for (let round = 0; round < rounds * Number(process.env.FUZZ_SCALE ?? 1); round++) {
      const sample = samples[below(samples.length)];
      const bytes = mutated(sample, below);
      try {
        await parse(typeof sample === 'string' ? bytes.toString() : new Uint8Array(bytes));
      } catch (error) {
        if (error?.name !== 'RainforestError') assert.fail(`${error?.stack}\non ${bytes.toString('base64')}`);
      }
    }
  });
}
