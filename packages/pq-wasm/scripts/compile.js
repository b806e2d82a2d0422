import { execFile } from 'node:child_process';
import { mkdtemp, readdir, readFile, rm, writeFile } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { promisify } from 'node:util';

/** Each becomes one module, from common_cpu.c, keccak.c and the C files that start with its name. */
export const CORES = ['tdue', 'proof', 'threshold', 'fetch'];

/** These also take the files that start with `ring`. */
const ON_THE_RING = ['tdue', 'fetch'];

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
  const names = ON_THE_RING.includes(core) ? [core, 'ring'] : [core];
  const own = files.filter((file) => names.some((name) => file.startsWith(name)) && file.endsWith('.c'));
  return [...new Set(['common_cpu.c', 'keccak.c', ...own.sort(), ...extra])].map((file) =>
    join(CORES_FOLDER, file),
  );
}

async function plant({ file, from, to }, files, folder) {
  const original = join(CORES_FOLDER, file);
  const text = await readFile(original, 'utf8');
  if (!text.includes(from)) throw new Error(`${file} does not contain "${from}".`);
  await writeFile(join(folder, file), text.replace(from, to));
  return files.with(files.indexOf(original), join(folder, file));
}

/**
 * Returns the module in base64. `defines` are `NAME` or `NAME=VALUE`, and `sources` are further C files.
 * `fault`, as `{ file, from, to }`, alters a copy of one C file, to show that a test would notice.
 */
export async function compileWasm(core, { simd = true, defines = [], sources = [], fault } = {}) {
  const folder = await mkdtemp(join(tmpdir(), 'rainforest-wasm-'));
  try {
    const output = join(folder, `${core}.wasm`);
    const options = [simd ? '-msimd128' : '-mno-simd128', ...defines.map((define) => `-D${define}`)];
    const originals = await sourcesOf(core, sources);
    const files = fault ? await plant(fault, originals, folder) : originals;
    await run('zig', ['cc', ...C_FLAGS, ...WASM_FLAGS, ...options, ...files, '-o', output]);
    return await readFile(output, 'base64');
  } finally {
    await rm(folder, { recursive: true });
  }
}
