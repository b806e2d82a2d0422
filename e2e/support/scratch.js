import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';

const root = mkdtempSync(join(tmpdir(), 'rainforest-test-'));
process.on('exit', () => rmSync(root, { recursive: true, force: true }));
let made = 0;

/** A path that does not exist yet, and is removed when the tests end. */
export const scratchPath = (name) => join(root, `${++made}-${name}`);
