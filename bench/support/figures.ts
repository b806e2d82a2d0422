export interface Figure {
  /** Its key under --json, which ends in its unit. */
  name: string;
  meaning: string;
  value: number;
  statistic: 'mean' | 'median' | 'largest' | 'count';
  samples: number[];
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

/** Takes samples one after another, and tells standard error of each. */
export async function sample(what: string, count: number, take: () => Promise<number>): Promise<number[]> {
  const samples: number[] = [];
  while (samples.length < count) {
    console.error(`${what}: ${samples.length + 1} of ${count}`);
    samples.push(await take());
  }
  return samples;
}
