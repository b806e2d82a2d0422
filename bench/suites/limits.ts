// How soon input past each limit is refused, while the API's heap is capped.
import { readFileSync } from 'node:fs';
import { SERVING, waysPastLimits } from '../../e2e/support/past-limits.js';
import { startLibrary } from '../../e2e/support/server.js';
import { counted, type Figure, largest } from '../support/figures.ts';

export async function measure(): Promise<Figure[]> {
  const library = await startLibrary(SERVING);
  try {
    const { api } = library.pids() as { api: number };
    const times = [];
    for (const [limit, prepare] of Object.entries(await waysPastLimits(library))) {
      const call = await prepare();
      const start = performance.now();
      if (
        await call().then(
          () => true,
          () => false,
        )
      )
        throw new Error(`Not refused: ${limit}`);
      times.push(performance.now() - start);
    }
    const peakKib = Number(/^VmHWM:\s*(\d+)/m.exec(readFileSync(`/proc/${api}/status`, 'utf8'))?.[1]);
    return [
      largest('slowestRefusalMs', 'from the call to its refusal', times),
      counted('apiPeakMb', 'the most resident memory that the API held', Math.round((peakKib * 1024) / 1e6)),
    ];
  } finally {
    await library.stop();
  }
}
