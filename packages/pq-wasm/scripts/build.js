// Usage: node scripts/build.js [CORE...]
// A module is written as JavaScript that holds its bytes, so Node, bundlers and browsers all just import it.
import { mkdir, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { compileWasm, CORES } from './compile.js';

const dist = join(import.meta.dirname, '../dist');
const named = process.argv.slice(2);

async function build(core) {
  if (!CORES.includes(core)) throw new Error(`There is no core "${core}". Choose from ${CORES.join(', ')}.`);
  await writeFile(join(dist, `${core}.js`), `export default '${await compileWasm(core)}';\n`);
  await writeFile(join(dist, `${core}.d.ts`), 'declare const base64: string;\nexport default base64;\n');
}

await mkdir(dist, { recursive: true });
await Promise.all((named.length > 0 ? named : CORES).map(build));
