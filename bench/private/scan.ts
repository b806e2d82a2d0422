// One private fetch from 1,024 rows of 512 KiB in a folder, by the API's own answerer. It reads /proc, so it needs Linux.
import { randomBytes, randomInt } from 'node:crypto';
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { Answerer } from '@rainforest/api/testing';
import { ask, BLOCK_SIZES } from '@rainforest/pq-wasm/fetch';
import { interleave, median } from '../support/figures.ts';
import { signatureTimer } from '../support/unit.ts';

const ROWS = 1024;
const ROW_BYTES = 512 * 1024;
const ROUNDS = 9;
const TICK_MS = 10;
const PROGRAM = join(import.meta.dirname, '../../dist/bin/rainforest-answerer');

type Costs = Record<'queryKb' | 'answerRatio' | 'serverMb' | 'processorMs', number>;

function usageOf(pid: number | undefined): { processorMs: number; peakBytes: number } {
  const read = (name: string): string => readFileSync(`/proc/${String(pid)}/${name}`, 'utf8');
  const [user, system] = read('stat').split(' ').slice(13, 15);
  return {
    processorMs: (Number(user) + Number(system)) * TICK_MS,
    peakBytes: Number(/VmHWM:\s+(\d+)/.exec(read('status'))?.[1]) * 1024,
  };
}

/** Each fetch has a new answerer, so its start counts. So do the time and the buffers of the process that calls it. */
async function fetchOnce(paths: string[]): Promise<Costs> {
  const row = randomInt(ROWS);
  const question = await ask(ROWS, row);
  const [rows, blocks] = [paths.map((path) => ({ path, offset: 0 })), Math.ceil(ROW_BYTES / BLOCK_SIZES.row)];
  const answerer = new Answerer(PROGRAM);
  try {
    const before = process.cpuUsage();
    const [answer = Buffer.of()] = (await answerer.answer({ rows, blocks, queries: [question.query] }))
      .answers;
    const { user, system } = process.cpuUsage(before);
    const { processorMs, peakBytes } = usageOf(answerer.pid);
    const opened = question.open(answer);
    if (!readFileSync(paths[row] ?? '').equals(opened.subarray(0, ROW_BYTES)))
      throw new Error('The wrong row came back.');
    return {
      processorMs: processorMs + (user + system) / 1000,
      queryKb: question.query.length / 1000,
      answerRatio: answer.length / opened.length,
      serverMb: (peakBytes + question.query.length + answer.length) / 1e6,
    };
  } finally {
    answerer.close();
  }
}

export async function measureScan(): Promise<
  Record<'scanS' | 'queryKb' | 'answerRatio' | 'serverMb', number>
> {
  const folder = mkdtempSync(join(tmpdir(), 'rainforest-scan-'));
  try {
    const paths = Array.from({ length: ROWS }, (_, row) => join(folder, String(row)));
    for (const path of paths) writeFileSync(path, randomBytes(ROW_BYTES));
    const { queryKb, answerRatio, serverMb } = await fetchOnce(paths);
    const signature = await signatureTimer();
    const { scan, unit } = await interleave('Scans', ROUNDS, {
      scan: async () => (await fetchOnce(paths)).processorMs,
      unit: () => signature(300),
    });
    const middle = (samples: number[]): number => median('', '', samples).value;
    return { scanS: middle(scan) / middle(unit), queryKb, answerRatio, serverMb };
  } finally {
    rmSync(folder, { recursive: true });
  }
}
