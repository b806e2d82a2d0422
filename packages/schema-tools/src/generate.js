// Writes the SDK's typed queries. With --check it only fails if they are not current.
import { readFileSync, writeFileSync } from 'node:fs';
import { fileURLToPath } from 'node:url';
import { format, resolveConfig } from 'prettier';
import { clientTypes } from './client-types.js';

const inCheckout = (path) => fileURLToPath(new URL(`../../../${path}`, import.meta.url));
const read = (path) => readFileSync(inCheckout(path), 'utf8');

const TARGET = 'packages/client/src/catalogue.generated.ts';
const filepath = inCheckout(TARGET);
const code = await clientTypes(
  read('apps/api/schema.graphql'),
  read('packages/client/src/catalogue.graphql'),
);
const formatted = await format(code, { ...(await resolveConfig(filepath)), filepath });

if (!process.argv.includes('--check')) {
  writeFileSync(filepath, formatted);
} else if (read(TARGET) !== formatted) {
  console.error(`${TARGET} is not current. Run \`pnpm --filter @rainforest/schema-tools generate\`.`);
  process.exitCode = 1;
}
