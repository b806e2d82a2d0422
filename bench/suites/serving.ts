// How soon a founded library is ready again, and the memory that it then holds.
import { execFileSync } from 'node:child_process';
import { setTimeout } from 'node:timers/promises';
import { found } from '../../e2e/support/sdk.js';
import { median, sample, type Figure } from '../support/figures.ts';
import { withLibrary, type RunningLibrary } from '../support/library.ts';

const STARTS = 5;
const IDLE = { samples: 5, intervalMs: 6000 };

export async function measure(): Promise<Figure[]> {
  const data = await withLibrary(async (library) => {
    await found(library.url, library.setupCode);
    return library.data;
  });
  const starts = await sample('Starting', STARTS, () => {
    const start = performance.now();
    return withLibrary(() => performance.now() - start, { data });
  });
  return [
    median('readyMs', 'from a warm `serve` to its ready line', starts),
    median('idleMb', 'resident memory of all its processes', await withLibrary(sampleMemory, { data })),
  ];
}

function sampleMemory({ pid }: RunningLibrary): Promise<number[]> {
  return sample('Idling', IDLE.samples, async () => {
    await setTimeout(IDLE.intervalMs);
    return residentBytes(pid) / 1e6;
  });
}

/** Of a process and all its descendants. A page that several share counts for each. */
function residentBytes(root: number): number {
  const processes = execFileSync('ps', ['-A', '-o', 'pid=,ppid=,rss='], { encoding: 'utf8' })
    .trim()
    .split('\n')
    .map((line) => line.trim().split(/\s+/).map(Number) as [pid: number, parent: number, kib: number]);
  const family = new Set([root]);
  // The loop also visits what it adds.
  for (const member of family) for (const [pid, parent] of processes) if (parent === member) family.add(pid);
  return processes.reduce((sum, [pid, , kib]) => sum + (family.has(pid) ? kib * 1024 : 0), 0);
}
