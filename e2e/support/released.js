import { execFileSync } from 'node:child_process';
import { mkdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { brotliDecompressSync } from 'node:zlib';
import { scratchPath } from './scratch.js';

export const RELEASED = join(import.meta.dirname, '../released');

/** Unpacks what a release stored, such as `format-1.tar.br`, into the new folder `sample`. */
export function unpackSample(name) {
  const sample = scratchPath('sample');
  mkdirSync(sample);
  const input = brotliDecompressSync(readFileSync(join(RELEASED, name)));
  execFileSync('tar', ['--extract', '--no-same-owner'], { cwd: sample, input });
  return { sample, facts: JSON.parse(readFileSync(join(sample, 'facts.json'))) };
}
