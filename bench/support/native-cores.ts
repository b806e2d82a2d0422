import { execFile, spawn } from 'node:child_process';
import { mkdtemp, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { createInterface } from 'node:readline';
import { promisify } from 'node:util';

/** Runs one operation of bench/cores, and gives its time in milliseconds. */
export type NativeTimer = (operation: 'verify' | 'update') => Promise<number>;

/** Builds bench/cores with the chaincode's flags, and keeps it running for `use`. */
export async function withNativeCores<Result>(use: (time: NativeTimer) => Promise<Result>): Promise<Result> {
  const folder = await mkdtemp(join(tmpdir(), 'rainforest-cores-'));
  try {
    const program = join(folder, 'cores');
    await promisify(execFile)('go', ['build', '-trimpath', '-ldflags=-s -w', '-o', program, '.'], {
      cwd: join(import.meta.dirname, '../cores'),
    });
    const { stdin, stdout } = spawn(program, { stdio: ['pipe', 'pipe', 'inherit'] });
    const answers = createInterface(stdout)[Symbol.asyncIterator]();
    return await use(async (operation) => {
      stdin.write(`${operation}\n`);
      const answer = await answers.next();
      if (answer.done) throw new Error(`The native cores failed to ${operation}.`);
      return Number(answer.value);
    }).finally(() => stdin.end());
  } finally {
    await rm(folder, { recursive: true });
  }
}
