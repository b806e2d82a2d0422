// Gathers the packages' builds into dist/, which runs with nothing but Node.
import {
  chmodSync,
  copyFileSync,
  existsSync,
  mkdirSync,
  readdirSync,
  readFileSync,
  renameSync,
  rmSync,
  statSync,
} from 'node:fs';
import { dirname, join } from 'node:path';

/** Each package that serving needs: its build's folder, and that folder's place in dist/. */
export const PARTS = [
  { name: '@rainforest/cli', from: 'apps/cli/dist', to: '.' },
  { name: '@rainforest/web', from: 'apps/web/out', to: 'web' },
  { name: '@rainforest/explorer', from: 'apps/explorer/dist', to: 'explorer' },
  { name: '@rainforest/infra', from: 'infra/dist', to: 'bin' },
  { name: '@rainforest/chaincode', from: 'chaincode/dist', to: 'bin' },
  { name: '@rainforest/answerer', from: 'apps/answerer/dist', to: 'bin' },
];

/** Serving does not need the SDK, so it may not be built yet. */
const SDK = { from: 'packages/client/dist', to: 'client' };

/** Replaces only what differs, each file at once, as a library may be running from dist/. */
export function gatherDist() {
  const parts = existsSync(SDK.from) ? [...PARTS, SDK] : PARTS;
  const sources = new Map(
    parts.flatMap(({ from, to }) => filesIn(from).map((file) => [join(to, file), join(from, file)])),
  );
  mkdirSync('dist', { recursive: true });
  for (const file of filesIn('dist')) if (!sources.has(file)) rmSync(join('dist', file));
  for (const [file, source] of sources) {
    const target = join('dist', file);
    if (existsSync(target) && readFileSync(target).equals(readFileSync(source))) continue;
    mkdirSync(dirname(target), { recursive: true });
    copyFileSync(source, `${target}.new`);
    renameSync(`${target}.new`, target);
  }
  chmodSync('dist/rainforest.mjs', 0o755);
}

function filesIn(folder) {
  return readdirSync(folder, { recursive: true }).filter((file) => statSync(join(folder, file)).isFile());
}
