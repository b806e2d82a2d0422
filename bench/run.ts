// Usage: npm run --silent bench -- SUITE [--json]. docs/specifications/performance.md describes the suites and their figures.
import { availableParallelism, cpus, loadavg } from 'node:os';
import { parseArgs } from 'node:util';
import type { Figure } from './support/figures.ts';

const SUITES = new Map<string, () => Promise<{ measure: () => Promise<Figure[]> }>>([
  ['adding', () => import('./suites/adding.ts')],
  ['classical', () => import('./suites/classical.ts')],
  ['crypto', () => import('./suites/crypto.ts')],
  ['faults', () => import('./suites/faults.ts')],
  ['hybrid', () => import('./suites/hybrid.ts')],
  ['ledger', () => import('./suites/ledger.ts')],
  ['limits', () => import('./suites/limits.ts')],
  ['payment', () => import('./suites/payment.ts')],
  ['private', () => import('./suites/private.ts')],
  ['reading', () => import('./suites/reading.ts')],
  ['scale', () => import('./suites/scale.ts')],
  ['serving', () => import('./suites/serving.ts')],
  ['statement', () => import('./suites/statement.ts')],
  ['threshold', () => import('./suites/threshold.ts')],
]);

function refuseCall(): never {
  console.error(`Usage: npm run --silent bench -- ${[...SUITES.keys()].join('|')} [--json]`);
  process.exit(2);
}

function parseCall(): { names: string[]; json: boolean } {
  try {
    const { positionals, values } = parseArgs({
      allowPositionals: true,
      options: { json: { type: 'boolean', default: false } },
    });
    return { names: positionals, json: values.json };
  } catch {
    refuseCall();
  }
}

const rounded = (value: number): number => (value < 100 ? Number(value.toPrecision(3)) : Math.round(value));

function describe({ name, meaning, value, statistic, samples, behind }: Figure): string {
  if (behind) return [`${name} = ${rounded(value)}: ${meaning}`, ...behind.map(describe)].join('\n    ');
  if (statistic === 'count') return `${name} = ${rounded(value)}: ${meaning}`;
  const range = `${rounded(Math.min(...samples))} to ${rounded(Math.max(...samples))}`;
  return `${name} = ${rounded(value)}: ${meaning} (${statistic} of ${samples.length}, ${range})`;
}

const { names, json } = parseCall();
const suite = (names.length === 1 && SUITES.get(names.join())) || refuseCall();

// An exit runs the handlers that stop a library and remove its folder, which a signal alone would not.
for (const signal of ['SIGINT', 'SIGTERM', 'SIGHUP']) process.on(signal, () => process.exit(1));

const load = loadavg()[0]?.toFixed(2) ?? 'unknown';
console.log(`${cpus()[0]?.model ?? 'Unknown processor'}, ${availableParallelism()} cores, load ${load}`);
const figures = await (await suite()).measure();
for (const figure of figures) console.log(describe(figure));
if (json) {
  const all = figures.flatMap((figure) => [figure, ...(figure.behind ?? [])]);
  console.log(JSON.stringify(Object.fromEntries(all.map(({ name, value }) => [name, rounded(value)]))));
}
