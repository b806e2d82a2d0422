// The checkpoints' HSS, which has w = 4, beside CMSS with SHA-256 and 2^20 uses at its fastest, which is w = 2.
// Those times are from table 3.4 of Döring, "On the Theory and Practice of Quantum-Immune Cryptography".
import { execFile } from 'node:child_process';
import { join } from 'node:path';
import { promisify } from 'node:util';
import { counted, type Figure, median } from '../support/figures.ts';

const ROUNDS = 5;

/** Runs one of Go's benchmarks, and gives each round's mean in milliseconds. */
async function timesOf(folder: string, name: string, calls: number): Promise<number[]> {
  console.error(`${name}: ${ROUNDS} rounds of ${calls}`);
  const options = [`-bench=^Benchmark${name}$`, `-benchtime=${calls}x`, `-count=${ROUNDS}`];
  const { stdout } = await promisify(execFile)('go', ['test', '-trimpath', '-run=^$', ...options, '.'], {
    cwd: join(import.meta.dirname, '../../infra/fabric', folder),
    env: { ...process.env, CGO_ENABLED: '0' },
  });
  const times = [...stdout.matchAll(/([\d.]+) ns\/op/g)].map(([, nanoseconds]) => Number(nanoseconds) / 1e6);
  if (times.length !== ROUNDS) throw new Error(`The benchmark ${name} did not run:\n${stdout}`);
  return times;
}

export async function merkleFigures(): Promise<Figure[]> {
  return [
    median('merkleKeygenMs', 'an HSS key of 2^20 uses', await timesOf('hss', 'GenerateKey', 3)),
    counted('paperMerkleKeygenMs', 'CMSS’s, as published for Java on a Pentium M', 4400),
    // Two trees' worth, so that the mean has a share of growing one, as the paper's has.
    median('merkleSignMs', 'an HSS signature, in memory', await timesOf('hss', 'Sign', 2048)),
    median(
      'merkleDurableSignMs',
      'the same with the lock, reading the key, storing it durably and erasing the old one',
      await timesOf('checkpoint', 'SignAndStore', 100),
    ),
    counted('paperMerkleSignMs', 'CMSS’s, as published', 13.9),
    median('merkleVerifyMs', 'checking an HSS signature', await timesOf('hss', 'Verify', 1000)),
    counted('paperMerkleVerifyMs', 'CMSS’s, as published', 2),
  ];
}
