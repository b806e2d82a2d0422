import { test } from 'node:test';
import { fuzzNatively, rotateFor } from './support/tdue-scenarios.js';
import { NEEDS_CC } from './support/variants.js';

test('a shelf lasts through 120 months, with the predicted noise', async (t) => {
  for (const [hops, readings] of (await rotateFor(120)).entries()) {
    t.diagnostic(
      `hop ${hops}: 2^${Math.min(...readings).toFixed(2)} to 2^${Math.max(...readings).toFixed(2)}`,
    );
  }
});

test('thousands of damaged objects pass the sanitizers natively', NEEDS_CC, () =>
  fuzzNatively(2, 300, { wide: true }),
);
