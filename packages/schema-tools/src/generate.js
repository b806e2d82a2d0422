// Writes the SDK's typed queries and the specification's tables. With --check it only fails if they are not current.
import { readFileSync, writeFileSync } from 'node:fs';
import { fileURLToPath } from 'node:url';
import { format, resolveConfig } from 'prettier';
import { withActionTables } from './action-tables.js';
import { clientTypes } from './client-types.js';

const inCheckout = (path) => fileURLToPath(new URL(`../../../${path}`, import.meta.url));
const read = (path) => readFileSync(inCheckout(path), 'utf8');

const TARGETS = {
  'packages/client/src/catalogue.generated.ts': () =>
    clientTypes(read('apps/api/schema.graphql'), read('packages/client/src/catalogue.graphql')),
  'docs/specifications/library.md': withActionTables,
};

for (const [target, generate] of Object.entries(TARGETS)) {
  const [filepath, present] = [inCheckout(target), read(target)];
  const formatted = await format(await generate(present), { ...(await resolveConfig(filepath)), filepath });
  if (!process.argv.includes('--check')) {
    writeFileSync(filepath, formatted);
  } else if (present !== formatted) {
    console.error(`${target} is not current. Run \`pnpm --filter @rainforest/schema-tools generate\`.`);
    process.exitCode = 1;
  }
}
