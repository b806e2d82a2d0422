// Builds of the cores that only tests use.
import { spawnSync } from 'node:child_process';
import { mkdtemp, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { C_FLAGS, run, sourcesOf } from '../../scripts/compile.js';

export { compileWasm } from '../../scripts/compile.js';

const SANITIZERS = ['-O1', '-g', '-fsanitize=address,undefined', '-fno-sanitize-recover=all'];
const NATIVE_SIMD = process.arch === 'x64' ? ['-msse4.2'] : [];

/** Options for a test that calls runSanitized. zig, which stands in for a missing compiler, has no address sanitizer. */
export const NEEDS_CC = {
  skip: spawnSync('cc', ['--version']).status !== 0 && 'the system has no C compiler',
};

/**
 * Compiles a core with `sources`, one of which has `main`, by the system's compiler under the address and
 * undefined-behaviour sanitizers. Runs it and returns its standard output; rejects unless it exits with 0.
 * The AVX2 and AVX-512 kernels take seconds to compile, so they are left out unless `wide` is set.
 */
export async function runSanitized(core, { sources, defines = [], args = [], wide = false }) {
  const folder = await mkdtemp(join(tmpdir(), 'rainforest-sanitized-'));
  try {
    const program = join(folder, core);
    const macros = wide ? defines : [...defines, 'PORTABLE_ONLY'];
    const flags = [...C_FLAGS, ...SANITIZERS, ...NATIVE_SIMD, ...macros.map((define) => `-D${define}`)];
    await run('cc', [...flags, ...(await sourcesOf(core, sources)), '-lm', '-o', program]);
    // The cores allocate nothing, and the leak checker needs ptrace, which many containers deny.
    const env = { ...process.env, ASAN_OPTIONS: 'detect_leaks=0' };
    return (await run(program, args, { env })).stdout;
  } finally {
    await rm(folder, { recursive: true });
  }
}
