// The generated module imports the Protocol Buffers runtime, which would add 20 KB to a guest's first screen.
import { writeFileSync } from 'node:fs';
import { Max } from '../src/gen/rainforest/limits/v1/limits_pb.ts';

writeFileSync('src/gen/limits.ts', `export const Max = ${JSON.stringify(Max, null, 2)} as const;\n`);
