import { execFile } from 'node:child_process';
import { mkdtemp, readdir, readFile, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { promisify } from 'node:util';

/** Each becomes one module, from keccak.c and the C files that start with its name. */
export const CORES = ['tdue', 'proof'];

export const CORES_FOLDER = join(import.meta.dirname, '../cores');

export const C_FLAGS = [
  ...['-std=c11', '-ffp-contract=off', `-I${CORES_FOLDER}`],
  ...['-Wall', '-Wextra', '-Wconversion', '-Wshadow', '-Werror'],
];

// src/core.ts wipes the stack, which zig puts first in memory, and allocates from the heap's base.
const WASM_FLAGS = [
  ...['-target', 'wasm32-freestanding', '-nostdlib', '-O3', '-mbulk-memory', '-flto', '-s'],
  ...['-Wl,--no-entry', '-Wl,-z,stack-size=131072', '-Wl,--export=__heap_base', '-Wl,--export=__stack_high'],
];

export const run = promisify(execFile);

/** The paths of a core's C files, followed by `extra`, which are relative to cores/. */
export async function sourcesOf(core, extra = []) {
  const files = await readdir(CORES_FOLDER);
  const own = files.filter((file) => file.startsWith(core) && file.endsWith('.c'));
  return [...new Set(['keccak.c', ...own.sort(), ...extra])].map((file) => join(CORES_FOLDER, file));
}

/** Returns the module in base64. `defines` are `NAME` or `NAME=VALUE`; `sources` are further C files. */
export async function compileWasm(core, { simd = true, defines = [], sources = [] } = {}) {
  const folder = await mkdtemp(join(tmpdir(), 'rainforest-wasm-'));
  try {
    const output = join(folder, `${core}.wasm`);
    const options = [simd ? '-msimd128' : '-mno-simd128', ...defines.map((define) => `-D${define}`)];
    const files = await sourcesOf(core, sources);
    await run('zig', ['cc', ...C_FLAGS, ...WASM_FLAGS, ...options, ...files, '-o', output]);
    return await readFile(output, 'base64');
  } finally {
    await rm(folder, { recursive: true });
  }
}
