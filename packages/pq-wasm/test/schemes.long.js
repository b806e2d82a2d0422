import { test } from 'node:test';
import { checkScheme, SLOW } from './support/scheme-checks.js';

for (const algorithm of SLOW) test(`${algorithm.name} is as the registry says`, () => checkScheme(algorithm));
