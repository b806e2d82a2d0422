export interface Figure {
  /** Its key under --json, which ends in its unit. */
  name: string;
  meaning: string;
  value: number;
  statistic: 'mean' | 'median' | 'largest' | 'count' | 'ratio';
  samples: number[];
  /** The raw figures that a ratio is made of. */
  behind?: Figure[];
}

const average = (values: number[]): number => values.reduce((sum, value) => sum + value, 0) / values.length;

/** For work whose cost varies by design, as with rejection sampling. */
export function mean(name: string, meaning: string, samples: number[]): Figure {
  return { name, meaning, samples, statistic: 'mean', value: average(samples) };
}

export function median(name: string, meaning: string, samples: number[]): Figure {
  const sorted = samples.toSorted((a, b) => a - b);
  const middle = sorted.slice(Math.floor((sorted.length - 1) / 2), Math.floor(sorted.length / 2) + 1);
  return { name, meaning, samples, statistic: 'median', value: average(middle) };
}

export function largest(name: string, meaning: string, samples: number[]): Figure {
  return { name, meaning, samples, statistic: 'largest', value: Math.max(...samples) };
}

export function counted(name: string, meaning: string, value: number): Figure {
  return { name, meaning, samples: [], statistic: 'count', value };
}

export function ratio(name: string, meaning: string, ours: Figure, baseline: Figure): Figure {
  const value = ours.value / baseline.value;
  return { name, meaning, samples: [], statistic: 'ratio', value, behind: [ours, baseline] };
}

type Take = () => Promise<number> | number;

/** Samples each side once a round, in an order that turns about, so that a change of load meets all alike. */
export async function interleave<Side extends string>(
  what: string,
  rounds: number,
  sides: Record<Side, Take>,
): Promise<Record<Side, number[]>> {
  console.error(`${what}: ${rounds} rounds`);
  const turns = Object.entries<Take>(sides).map(([side, take]) => ({ side, take, samples: [] as number[] }));
  for (let round = 0; round < rounds; round++) {
    for (const { take, samples } of round % 2 === 0 ? turns : turns.toReversed()) samples.push(await take());
  }
  return Object.fromEntries(turns.map(({ side, samples }) => [side, samples])) as Record<Side, number[]>;
}

/** In milliseconds. */
export async function timeOf(work: () => unknown): Promise<number> {
  const start = performance.now();
  await work();
  return performance.now() - start;
}

/** Takes samples one after another, and tells standard error of each. */
export async function sample(what: string, count: number, take: () => Promise<number>): Promise<number[]> {
  const samples: number[] = [];
  while (samples.length < count) {
    console.error(`${what}: ${samples.length + 1} of ${count}`);
    samples.push(await take());
  }
  return samples;
}
