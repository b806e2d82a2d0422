// What a library holds on disk and in memory, in bytes.
import { execFileSync } from 'node:child_process';
import { globSync, statSync } from 'node:fs';
import { join } from 'node:path';
import type { RunningLibrary } from '../support/library.ts';

function peerBlockBytes({ data }: RunningLibrary): number {
  const peer = join(data, 'ledger', 'peer');
  const files = globSync('ledgersData/chains/chains/*/blockfile_*', { cwd: peer });
  if (files.length === 0) throw new Error(`${peer} has no block files.`);
  return files.reduce((sum, file) => sum + statSync(join(peer, file)).size, 0);
}

/** How much the peer's block files grow by some work. */
export async function blockGrowth(library: RunningLibrary, work: () => Promise<unknown>): Promise<number> {
  const before = peerBlockBytes(library);
  await work();
  return peerBlockBytes(library) - before;
}

export function apiResidentBytes({ pids }: RunningLibrary): number {
  return Number(execFileSync('ps', ['-o', 'rss=', '-p', String(pids().api)], { encoding: 'utf8' })) * 1024;
}
